"""Comments that switch correction off."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from speller.markup.ignores import carry_ignore, without_ignored

T = "I beleive it."
COMMENTS = [
    ("text", "# {}"),
    ("lines", "{}"),
    ("markdown", "<!-- {} -->"),
    ("markdown", "[//]: # ({})"),
    ("markdown", "{{/* {} */}}"),
    ("html", "<!-- {} -->"),
    ("html", "{{# {} #}}"),
    ("latex", "% {}"),
    ("rst", ".. {}"),
]


def fixed(speller, lines, format):
    return [
        "believe" in line
        for line in speller.correct("\n\n".join(lines), format).split("\n\n")
        if "beli" in line or T in line
    ]


@pytest.mark.parametrize(("format", "comment"), COMMENTS)
def test_regions_and_next_lines(speller, format, comment):
    off, on, following, alone = (
        comment.format(f"speller: {word}") for word in ("off", "on", "ignore-next-line", "ignore")
    )
    lines = [T, off, T, T, on, T, following, T, T, alone, T, T, off, T]
    assert fixed(speller, lines, format) == [1, 0, 0, 1, 0, 1, 0, 1, 0]


@pytest.mark.parametrize(("format", "comment"), [COMMENTS[i] for i in (0, 1, 2, 5, 7)])
def test_a_line(speller, format, comment):
    text = f"{T}\r\n{T} {comment.format('speller: ignore')}\r\n{T}"
    assert [found.start for found in speller.check(text, format)] == [2, text.rindex("beleive")]


@pytest.mark.parametrize(
    ("format", "shown"),
    [
        ("text", "Our speller: off we go."),
        ("markdown", "`<!-- speller: off -->`"),
        ("markdown", "```\n[//]: # (speller: off)\n{/* speller: off */}\n```"),
        ("html", "<p>speller: off</p>"),
        ("latex", "\\verb|% speller: off|"),
        ("rst", "::\n\n  .. speller: off"),
    ],
)
def test_a_mention_is_not_a_comment(speller, format, shown):
    assert fixed(speller, [shown, T], format) == [True]


@pytest.mark.parametrize(("format", "comment"), [COMMENTS[i] for i in (0, 2, 5, 7)])
@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([T, "+codespell:ignore", T], [1, 0, 1]),
        (["+codespell:ignore teh,beleive", "+codespell:ignore teh", T], [0, 1, 1]),
        (["codespell:ignore", T], [1]),
        (["codespell:ignore-next-line", T, T], [0, 1]),
        (["codespell:ignore-next-line teh", T], [1]),
        ([T, "cSpell:disable", T, T, "cspell: enable", T], [1, 0, 0, 1]),
        (["+cspell:disable-line", T, "spell-checker:disable-next-line", T, T], [0, 1, 0, 1]),
        (["spellchecker:off", T, "spellchecker:on", T], [0, 1]),
        (["cspell:words zorblax, Beleive", T, T], [0, 0]),
        (["cspell:ignore zorblax", T], [1]),
    ],
)
def test_other_checkers_comments(speller, format, comment, lines, expected):
    """A comment after + shares its line with the typo."""
    written = [
        line if line == T else f"{T} " * line.startswith("+") + comment.format(line.lstrip("+"))
        for line in lines
    ]
    assert fixed(speller, written, format) == expected


def test_cspells_words_cover_a_whole_document(speller):
    assert fixed(speller, [T, "<!-- cspell:ignore beleive -->"], "markdown") == [False]


LINES = [T, "", "# speller: off", "speller: on", "speller: ignore", f"{T} speller: ignore"]
LINES += ["# cspell:ignore beleive", "# cspell:disable-next-line", f"{T} # codespell:ignore other"]
LINES += ["# codespell:ignore-next-line beleive", "# codespell:ignore-next-line other"]


@given(st.lists(st.lists(st.sampled_from(LINES), min_size=1, max_size=4), max_size=5))
def test_pieces_give_the_result_of_the_whole(speller, groups):
    pieces = ["\n".join(group) + "\n" for group in groups]
    starts, done, carried = [], 0, ""
    for piece in pieces:
        kept = without_ignored(piece, speller.find(piece), carried=carried)
        starts += [done + found.start for found in kept if found.original == "beleive"]
        carried = carry_ignore(piece, carried)
        done += len(piece)
    assert starts == [found.start for found in speller.check("".join(pieces))]
