"""Notebooks, lighter markups, and prose in odd places. Each ⟦typo⟧ is fixed; the rest stays."""

import contextlib
import json
import re
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from speller import InputError
from speller.files.kinds import CODE, kind_of
from speller.markup import FORMATS, STREAMED, Extras, prose_of, read
from speller.markup.anchors import links_in

T = "I beleive it"
F = "I ⟦beleive⟧ it"
LONG = "It is what all of us beleive to be true"

CASES = {
    "asciidoc": [
        f"= {F}\nBy {T}\n:name: {T}\n\n.{F}\n{F} `{T}` +{T}+ *{F}*\n// {T}\n\n {T}\n\n* {F}\n",
        f"[source,c]\n----\n{T}\n\n{T}\n----\n{F}\n....\n{T}\n....\n[source]\n{T}\n\n{F}\n",
        f"[NOTE]\n====\n{F}\n====\n[stem]\n--\n{T}\n\n{T}\n--\n|===\n|{F} m|{T}\n|===\n",
        f"https://a.org/beleive[{F}] <<beleive,{F}>> kbd:[{T}] {{beleive}}((({T})))footnote:[{F}]",
        f"== {T}\n\nSee <<_i_beleive_it>>.\n\nimage::beleive.png[{F}]\ninclude::beleive[]\n",
        f"{F}\n------------\n\n{F}\n",
    ],
    "org": [
        f"#+TITLE: {F}\n#+AUTHOR: {T}\n* TODO {F} :beleive:\n:PROPERTIES:\n{T}\n:END:\n{F}\n",
        f"#+BEGIN_SRC c\n{T}\n#+end_src\n#+begin_quote\n{F}\n#+end_quote\n: {T}\n# {T}\n",
        f"- ={T}= ~{T}~ /{F}/ [[{T}][{F}]] [[{T}]] ${T}$ src_c{{{T}}}\n| {F} | b |\n",
        f"* {T}\n[[*{T}]]\n\\begin{{equation}}\n{T}\n\\end{{equation}}\n{F}\n#+RESULTS:\n{T}\n",
    ],
    "typst": [
        f'#set text(font: "{T}")\n= {F} <beleive>\n*{F}* `{T}` $ {T} $ @beleive // {T}\n',
        f'#figure(image("{T}"), caption: [{F}])[{F}].beleive {F}\n```c\n{T}\n```',
        f"#let beleive(a) = {{\n{T}\n[{F}]\n}}\n/* /* a */ {T} */ {F} https://a.org//b {F}",
    ],
    "xml": [
        f'<book><title>{F}</title><para id="{T}">{F} <command>{T}</command> &a; '
        f"<emphasis>{F}</emphasis><footnote><para>{F}</para></footnote><!-- {T} --></para>"
        f'<screen><emphasis>{T}</emphasis></screen><para xml:lang="fr">{T}</para></book>',
        f"<project><title>{T}</title><entry>{T}</entry></project>",
        f"<a><p>{F}</p><p><code></p>{T}</a>",
    ],
    "subtitles": [
        f"1\n00:00:01,000 --> 00:00:02,000\n<i>{F}</i>\n{{\\an8}}{F}\n\n",
        f"WEBVTT {T}\n\nNOTE {T}\n\n{T}\n00:01.000 --> 00:02.000 {T}\n<v {T}>{F}\n",
    ],
    "markdown": [
        f'!!! note "{F}"\n\n    {F}\n\n        {T}\n\n??? tip\n    {F}\n\n{F}\n',
        f"````{{note}} {F}\n:class: {T}\n\n{F}\n```c\n{T}\n```\n````\n```{{math}}\n{T}\n```\n{F}",
        f'<img src="a" alt="{F}" title="{T}"> $$1$$ {F} $$a<b$$',
        "---\ntitle: 'It doesnt matter to us'\n---\n",
        f"Title: {T}\nSummary: {F}\n\n{F}",
    ],
    "html": [f'<img alt="{F}"><img alt="{T}" class="math"><img :alt="{T}">'],
    "rst": [f".. image:: beleive.png\n   :alt: {F}\n   :name: {T}\n"],
    "latex": [
        f"\\begin{{linenumbers}}{F}\\end{{linenumbers}}\\keywords{{{F}}}",
        f"\\begin{{algorithm}}\n{T}\n\\caption{{{F}}}\n{T}\\end{{algorithm}}",
        f"\\begin{{theorem}}[{F}]{F}\\end{{theorem}}\\begin{{lstlisting}}[caption={{{F}}}]\n{T}",
        f"\\begin{{mine}}\\section{{A}}{F}\\end{{mine}}\\begin{{other}}{LONG}\\end{{other}}",
    ],
}


def typed(case):
    return re.sub("[⟦⟧]", "", case)


def meant(case):
    return case.replace("⟦beleive⟧", "believe")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(("format", "n"), [(f, n) for f in CASES for n in range(len(CASES[f]))])
def test_only_prose_changes(speller, format, n, line_end):
    case = CASES[format][n].replace("\n", line_end)
    assert speller.correct(typed(case), format) == meant(case)


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("latex", f"\\mine{{{LONG}}}"),
        ("latex", f"\\begin{{mine}}{LONG}\\end{{mine}}"),
        ("markdown", f"{{% note '{LONG}' %}}"),
    ],
)
def test_what_only_looks_like_prose_is_a_doubt(speller, format, source):
    [found] = speller.find(source, format)
    assert (found.original, found.level) == ("beleive", "doubt") and found.reason


def test_extras_add_commands_environments_and_directives():
    extras = Extras(commands=frozenset(["mine"]), environments=frozenset(["own"]))
    for format, source in [
        ("latex", "\\mine{word}"),
        ("latex", "\\begin{own}word\\end{own}"),
        ("rst", ".. own::\n\n   word"),
        ("markdown", "```{own}\nword\n```"),
    ]:
        assert "word" in read(source, format, "en", extras).text()
        assert "word" not in prose_of(source, format)


def test_a_heading_that_another_file_links_to_is_not_rewritten(speller):
    [(file, name)] = links_in("See [it](../a.md#i-beleive-it).")
    extras = Extras(linked=lambda: frozenset([name]))
    [found] = speller.engine.findings([f"# {T}\n\n{T}\n"], "markdown", True, extras)
    assert file == "../a.md" and [each.level for each in found] == ["doubt", "typo"]


def notebook(cells, language="python", **options):
    cells = [{"cell_type": kind, "outputs": [{"text": T}], "source": text} for kind, text in cells]
    return json.dumps(
        {"cells": cells, "metadata": {"language_info": {"name": language}}}, **options
    )


@pytest.mark.parametrize("escaped", [True, False])
@pytest.mark.parametrize("indent", [None, 1])
def test_a_notebook_changes_only_in_its_cells(speller, escaped, indent):
    cells = [
        ("markdown", [f'"Café" 😀 {F}\n', "\n", "```\n", f"{T}\n", "```\n", "[[beleive]]"]),
        ("markdown", f"So\n[[x]]\t\\\\ {F}"),
        ("code", ["!echo it's\n", f'a = "{T}"  # {F}\n']),
        ("code", ["%%writefile a\n", f"# {T}"]),
        ("raw", T),
        ("code", ["# speller: off\n", f"# {T}\n", "# speller: on\n", f"# {F}"]),
    ]
    before, after = (
        notebook(
            json.loads(form(json.dumps(cells, ensure_ascii=False))),
            indent=indent,
            ensure_ascii=escaped,
        )
        for form in (typed, meant)
    )
    assert speller.correct(before, "notebook") == after


def test_code_cells_are_read_in_the_kernels_language():
    cells = [("code", "// one two\n# three four")]
    assert prose_of(notebook(cells, "rust"), "notebook") == "one two\n\n"
    assert prose_of(notebook(cells, "unknown"), "notebook") == ""


@pytest.mark.parametrize(
    "source", ['{"cells": [', "[]", '{"cells": 1}', "[" * 100_000], ids=range(4)
)
def test_a_malformed_notebook_is_reported(speller, source):
    with pytest.raises(InputError, match=r"\Athe notebook .*\Z"):
        speller.correct(source, "notebook")


def test_an_ambiguous_file_is_known_by_how_it_starts(make, tmp_path):
    files = {
        "a.txt": (".. note:: So\n", "rst"),
        "b.txt": ("So\n", "text"),
        "c.ts": ('<?xml version="1.0"?>', CODE),
        "run": ("#!/usr/bin/env python3\n", "python"),
        "other": ("#!/usr/bin/perl\n", CODE),
    }
    make({name: text for name, (text, _) in files.items()})
    assert [kind_of(str(tmp_path / name)) for name in files] == [kind for _, kind in files.values()]


PIECES = sorted(
    {p for cases in CASES.values() for c in cases for p in re.findall(r"\W|\w+", typed(c))}
)
SOUP = st.lists(st.sampled_from([*PIECES, *[f" {T} "] * 20]), max_size=60).map("".join)


@given(SOUP, st.sampled_from(sorted(set(FORMATS) - {*STREAMED, "notebook"})))
def test_every_finding_is_where_it_says(speller, source, format):
    for found in speller.find(source, format):
        assert source[found.start : found.end] == found.original


@given(SOUP)
def test_a_cell_is_corrected_as_the_same_markdown_is(speller, source):
    fixed = speller.correct(notebook([("markdown", source.splitlines(True))]), "notebook")
    cell = json.loads(fixed)["cells"][0]
    assert (
        prose_of(notebook([("markdown", source)]), "notebook").split()
        == prose_of(source, "markdown").split()
    )
    assert re.sub(r"[\w' ’]", "", "".join(cell["source"])) == re.sub(r"[\w' ’]", "", source)
    assert cell["outputs"] == [{"text": T}]


@pytest.mark.parametrize("format", CASES)
def test_time_is_linear_when_markup_is_left_open(format):
    for opener in ["[[a ", "<p a", "`a``", "{a ", " =a", "$a\\", "a:b[", "#a(", "\\a{", "((("]:
        started = time.process_time()
        with contextlib.suppress(InputError):
            prose_of("<p>" + opener * 20_000, format)
        assert time.process_time() - started < 2, opener
