"""Only prose changes. In each case, a ⟦typo⟧ must be fixed and the rest must stay."""

import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from speller import InputError
from speller.markup import DEEPEST_NESTING, FORMATS, LARGEST_DOCUMENT, format_of, prose_of

T = "I beleive it"  # stays, wherever it stands
F = "I ⟦beleive⟧ it"

MARKDOWN = {
    "front matter": f"---\ntitle: {F} # {T}\nslug: {T}\ndescription: >\n  {F}\n---\n\n{F}\n",
    "TOML front matter after a BOM": f"\ufeff+++\ntitle = '{F}'\ntags = '{T}'\n+++\n{F}\n",
    "rules are not front matter": f"---\n\n{F}\n\n---\n",
    "fences": f"```\n{T}\n\n{T}\n```\n{F}\n~~~~\n```\n{T}\n",
    "indented code": f"{F}\n\n    {T}\n\n- a\n\n  {F}\n\n      {T}\n",
    "code spans": f"`` {T} ` {T}\n{T} `` and {F}",
    "table": f"| {F} | `{T}` |\n|---|---|\n| b | {F} |\n",
    "links": f'[{F}](beleive "{T}") <http://a.org/beleive> ![{F}](beleive.png)',
    "labels": f"[{T}], [{F}][{T}] and [a][{T} too]\n\n[{T}]: beleive\n",
    "wiki links": f"[[{T}]] and {F}",
    "footnotes": f"Yes[^beleive].\n\n[^beleive]: {F}\n",
    "maths": f"$a {T}$ and {F}\n\n$$\n{T}\n\n{T}\n$$\n\n\\( {T} \\)",
    "prices are not maths": f"It was $5, {F}, or $6.",
    "tags": f'<p title="{T}">\n{F}\n</p>\n\nSo <kbd>{T}</kbd> {F} <!-- {T} -->',
    "an unclosed tag ends with its paragraph": f"Use <code> {T}\n\n{F}",
    "code across HTML blocks": f"<div><code>\n\n{T}\n\n</code></div>\n\n{F}",
    "templates": f"{{{{ {T} }}}} {F} {{% if {T} %}}",
    "Liquid code": f"{F}\n\n{{% highlight c %}}\n{T}\n{{% endhighlight %}}",
    "MDX": f"import {{ {T} }} from 'a'\n\n<Tab on={{() => {T}}}>\n{F}\n</Tab>\n",
    "a fence under an admonition": f"!!! note\n    ```\n    {T}\n\n    ```\n\n{F}",
    "a stray fence": f"a\n    ``` b\n\n```\n{T}\n```\n\n{F}",
    "offsets past other scripts": f"😀 «Да» \ud800 é *{F}*",
    "a heading that is linked to": f"# {T}\n\n[Up](#i-beleive-it)\n\n# {F} too\n",
}
HTML = {
    "attributes": f"<a title='a > {T}' href=beleive>{F}</a>",
    "code": f"<PRE>{T}<b>{T}</b></PRE><p>{F} <code>a <code>b</code> {T}</code>",
    "scripts": f"<script>a < b; '</p>{T}'</script><style>{T}</style>{F}<textarea>{T}</textarea>",
    "comments": f"<!DOCTYPE html><!-- > {T} --><![CDATA[ > {T}]]><title>{F}</title>",
    "entities": f"<p>The caf&eacute; &amp; na&#239;ve&nbsp;bar, {F}",
    "languages": f'<p lang="en-GB">{F}<p lang="fr">{T}<p>{F} <i LANG=de>{T}</i>',
    "a page in another language": f'<html lang="nl"><p>{T}',
    "opting out": f'<html translate="no"><p>{F}<li translate="no">{T}<li>{F}',
    "highlighted code": f'<div class="a notranslate"><div>a</div>{T}</div>{F}',
    "an option's text is its value": f"<select><option>{T}<option value=1>{F}</select>",
    "server code": f'<?php a > b; {T} ?><a href="<%= a("> {T}") %>">{F}</a>{{{{ {T} }}}}',
    "a template in a tag": f'<a {{% if a > b %}} title="{T}" {{% endif %}}>{F}</a>',
    "a footnote mark": "<p>It is what I ⟦beleive⟧<sup>1</sup>",
    "less than": f"1 < 2 and {F}",
    "unclosed styles": "<font>" * 5000 + F,
}
LATEX = {
    "maths": f"${T}$ \\({T}\\) \\[{T}\\] $${T}$$ $\\text{{a $b$}} {T}$ \\$5 {F}",
    "equations": f"\\begin{{align*}}{T}\\end{{align*}} {F}",
    "shorthand": f"\\def\\be{{\\begin{{equation}}}}\\def\\ee{{\\end{{equation}}}}\\be {T} \\ee {F}",
    "keys": f"\\cite[{T}]{{beleive}} \\ref {{beleive}} {F}\\label{{{T}}} \\input beleive ",
    "verbatim": f"\\verb+{T}%+ |{T}| {{\\tt {T}}} {F}",
    "listings": f"\\begin{{verbatim}}\n{{ {T}\n\\end{{verbatim}} {F}",
    "comments": f"% {T}\n5\\% {F} % {T}\n\\iffalse {T} \\fi",
    "arguments": f"\\section*{{{F}}} \\href{{a%20/beleive}}{{{F}}} \\footnote{{\\emph{{{F}}}}}",
    "unknown commands": f"\\mine{{{T} {{{T}}}}}{{{T}}} {F} \\def\\a#1{{{T}}}",
    "tables": f"\\begin{{tabular}}{{{T}}} {F} & b\\end{{tabular}}\\begin{{mine}}{T}\\end{{mine}}",
    "theorems": f"\\newtheorem{{mine}}{{A}}\\begin{{mine}}{F}\\end{{mine}}",
    "preamble": f"{T}\n\\title{{{F}}}\n\\begin{{document}}{F}\\end{{document}}{T}",
    "quotes": f"She said ``{F}'' and ``{F}''.",
    "accents": f"Fran\\c cois, H\\^otel and Stra\\ss e: {F}",
    "R chunks": f"<<a>>=\n{T}\n@\n{F}",
}
RST = {
    "literal blocks": f"{F}::\n\n    {T}\n\n    \xa0{T}\n\n{F}\n\n- a::\n\n    {T}\n\n  {F}\n",
    "quoted literal blocks": f"So::\n\n> {T}\n\n{F}",
    "a link that shows its target's name": f"I :ref:`beleive <syntax_beleive>` it, {F}",
    "doctests": f">>> {T}\n{T}\n\n{F}",
    "inline": f"``{T}\n{T}`` `{T}` :math:`{T}` |{T}| [beleive]_ beleive_ **{F}**",
    "links": f"`{T}`_, `{F} too <beleive>`_, :ref:`{F} <beleive>`\n\n.. _{T}: beleive\n",
    "comments": f".. {T}\n   {T}\n\n{F}",
    "directives": f".. code-block:: c\n   :name: {T}\n\n   {T}\n\n.. mine::\n\n   {T}\n\n{F}",
    "notes": f".. note:: {F}\n   and {F}\n\n   {F}\n\n.. tip::\n   :class: {T}\n\n   {F}",
    "objects": f".. function:: f({T})\n\n   {F}\n\n   :param beleive: {F}\n   :type a: {T}\n",
    "glossary": f".. glossary::\n\n   {T}\n      {F}\n\n{F}",
    "titles": f"{F}\n============\n\n{T} too\n----------------\n\nSee `{T} too`_.",
    "grid table": f"+--------------+\n| {F} |\n+--------------+\n",
    "code in a table": f"====  ============\na     ::\n\n      {T}\n====  ============\n\n{F}",
    "footnotes": f".. [1] {F}\n",
}
CASES = {"markdown": MARKDOWN, "html": HTML, "latex": LATEX, "rst": RST}
STRESS = {"markdown": "*{}*", "html": "<em>{}</em>", "latex": "\\emph{{{}}}", "rst": "*{}*"}
CODE = {"markdown": "`{}`", "html": "<code>{}</code>", "latex": "\\texttt{{{}}}", "rst": "``{}``"}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize(("format", "name"), [(f, name) for f in CASES for name in CASES[f]])
def test_only_prose_changes(speller, format, name, line_end):
    case = CASES[format][name].replace("\n", line_end)
    typed, meant = case.replace("⟦beleive⟧", "beleive"), case.replace("⟦beleive⟧", "believe")
    assert speller.correct(typed, format) == meant


@pytest.mark.parametrize("format", CASES)
def test_context_runs_across_markup_and_lines(speller, format):
    sentence = "I got a postcard\n" + STRESS[format] + "\nmy aunt."
    assert speller.correct(sentence.format("form"), format) == sentence.format("from")


@pytest.mark.parametrize("format", CASES)
def test_a_change_never_takes_markup_or_a_line_end_with_it(speller, format):
    assert speller.check("We stayed indoors becau se of the storm.", format)
    for gap in "becau\nse", f"becau {STRESS[format].format('se')}":
        assert not speller.check(f"We stayed indoors {gap} of the storm.", format)


def test_part_of_a_word_changes_beside_an_entity(speller):
    assert speller.correct("She dosen&rsquo;t know.", "html") == "She doesn&rsquo;t know."


def test_a_page_in_ascii_stays_in_ascii(speller):
    page = "&ldquo;Well, she doesnt know.&rdquo;"
    assert speller.correct(page, "html") == page.replace("doesnt", "doesn't")


def test_titles_and_cells_keep_their_shape(speller):
    title, cell = "An accident occured\n", "+---------------------+\n| An accident occured |\n"
    assert not speller.check(title + "=" * 19, "rst")
    assert speller.check(title + "=" * 20, "rst")
    assert not speller.check(cell + "+---------------------+\n", "rst")


@pytest.mark.parametrize("format", CASES)
def test_a_plain_typo_is_fixed_however_often_it_is_made(speller, format):
    code = CODE[format].format("exmaple")
    text = "The train leaves at six.\n\n" * 500 + f"Here is an exmaple of {code}.\n\n" * 9
    text = text.replace("\n\n", "<p>") if format == "html" else text
    assert [found.replacement for found in speller.check(text, format)] == ["example"] * 9


def test_lines_are_records(speller):
    lines = ["I got a postcard", "form my aunt", "inter-", "beleive", "", "a wrold map"]
    expected = "\r\n".join(map(speller.correct, lines))
    assert speller.correct("\r\n".join(lines), "lines") == expected != "\r\n".join(lines)


def test_prose_of():
    page = "# Tea\n\nPour *the*\n[water](a.md) &amp; wait.\n\n    code\n"
    assert prose_of(page, "markdown") == "Tea\n\nPour the water & wait.\n\n"
    assert prose_of("a\nb", "lines") == "a\n\nb"


def test_formats_by_extension():
    names = "a.MD b.Htm c.tex d.rst.txt e.txt f.py md".split()
    assert list(map(format_of, names)) == [
        "markdown",
        "html",
        "latex",
        "rst",
        "text",
        "python",
        None,
    ]


@pytest.mark.parametrize(
    ("format", "opener"), [("markdown", "> "), ("html", "<div>"), ("latex", "{"), ("rst", "- ")]
)
def test_limits(speller, format, opener):
    assert speller.check(opener * (DEEPEST_NESTING // 2) + T, format)
    with pytest.raises(InputError, match="nested more than 1,000 deep"):
        speller.check(opener * (DEEPEST_NESTING + 1) + T, format)
    with pytest.raises(InputError, match="more than 50,000,000 characters"):
        speller.check(" " * (LARGEST_DOCUMENT + 1), format)


def test_a_reader_is_loaded_only_for_its_format():
    program = "import speller, sys; speller.correct('teh', 'latex'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "speller.markup.latex" in loaded and not loaded & {"pyromark", "speller.markup.rst"}


PIECES = sorted(
    {
        piece
        for cases in CASES.values()
        for case in cases.values()
        for piece in re.findall(r"\W|\w+", case)
    }
    - {"⟦", "⟧"}
)


@given(
    st.lists(st.sampled_from([*PIECES, *[f" {T} "] * 20]), max_size=60),
    st.sampled_from([format for format in FORMATS if format != "notebook"]),
)
def test_any_markup_changes_only_in_its_letters(speller, pieces, format):
    text = "".join(pieces)
    found = speller.check(text, format)
    assert all(first.end <= second.start for first, second in zip(found, found[1:], strict=False))
    marks = [re.sub(r"[^\W\d_]|[ '’]", "", each) for each in (text, speller.correct(text, format))]
    assert marks[0] == marks[1]
