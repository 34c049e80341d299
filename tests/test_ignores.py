"""Comments that switch correction off."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from speller.markup.ignores import carry_ignore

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


LINES = [T, "", "# speller: off", "speller: on", "speller: ignore", f"{T} speller: ignore"]


@given(st.lists(st.lists(st.sampled_from(LINES), min_size=1, max_size=4), max_size=5))
def test_pieces_give_the_result_of_the_whole(speller, groups):
    pieces = ["\n".join(group) + "\n" for group in groups]
    starts, done, carried = [], 0, ""
    for piece in pieces:
        covered, carried = carry_ignore(piece, carried)
        starts += [done + found.start for found in speller.check(piece) if found.start >= covered]
        done += len(piece)
    assert starts == [found.start for found in speller.check("".join(pieces))]
