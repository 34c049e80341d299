"""Tells a document's own terms from its typos, by what the rest of the document says.

The model judges one paragraph at a time. Each thing that the whole document adds multiplies a
change's odds, and a change that is then no longer worth its risk is dropped.
"""

from __future__ import annotations

import re
from collections import Counter
from math import exp, log
from typing import Protocol

from speller.markup.prose import HOLE
from speller.markup.tally import tally
from speller.records import SEEN, SLIP, STANDARD
from speller.results import Change
from speller.text.patch import fold

USUAL_RATE = 200  # words to a typo, as the model expects, and how firmly that is held
CLEAR_TYPO = 0.95
WORDS_A_HOLE = 4  # text that is full of code is full of terms, too
# The rest are in nats.
CLEAN = 1.6  # the most that a low rate of typos takes off
SLOPPY = 2.0  # the most that a high one gives back
IN_CODE = 1.8  # for each factor of e in the number of uses
REPEATED = 1.0
MOST_DOUBT = 3.2  # so that a change which is 97.5% likely always stands

LABEL = re.compile(r"(?:\A|(?<=[\n\t]))[^\w\n\t]*+(?:[\d.]++ )?\Z")
ENDS_LABEL = re.compile(r"[^\w\n\t]*+(?:[\n\t]|\Z)|[:(]")


class Entry(Protocol):
    @property
    def standing(self) -> int: ...


class Lexicon(Protocol):
    def describe(self, folded: str) -> Entry: ...


def is_english(lexicon: Lexicon) -> bool:
    return all(lexicon.describe(word).standing >= STANDARD for word in ("which", "their"))


def without_terms(
    changes: list[Change], prose: str, source: str, lexicon: Lexicon, caution: float
) -> list[Change]:
    """The changes to the prose that still stand, with their probabilities brought up to date."""
    words = [fold(prose[start:end]) for start, end, _, _ in changes]
    standings = {word: lexicon.describe(word).standing for word in set(words)}
    kin = {
        word: _forms(word, lexicon)
        for word, standing in standings.items()
        if standing not in (SLIP, STANDARD)
    }
    forms = {form for own in kin.values() for form in own}
    in_prose, in_source = (tally(text, forms) if forms else {} for text in (prose, source))
    changed = Counter(words)
    clear = Counter(w for w, change in zip(words, changes, strict=True) if change[3] > CLEAR_TYPO)
    size = prose.count(" ") + WORDS_A_HOLE * prose.count(HOLE)
    typos = clear.total()

    kept = []
    for word, (start, end, replacement, probability) in zip(words, changes, strict=True):
        standing = standings[word]
        cleanness = log((USUAL_RATE + size) / USUAL_RATE / (1 + typos - clear[word]))
        doubt = cleanness = max(min(cleanness, CLEAN), -SLOPPY)
        if standing == SLIP:
            doubt /= 2
        elif standing == STANDARD:
            doubt += max(cleanness, 0) + REPEATED * log(changed[word]) * (cleanness > 0)
        else:
            uses = sum(in_prose[form] for form in kin[word])
            elsewhere = sum(in_source[form] for form in kin[word]) - uses
            doubt += IN_CODE * log(1 + max(elsewhere, 0)) + REPEATED * log(max(uses, 1))
            doubt += max(cleanness, 0) * (standing >= SEEN)
        if standing != SLIP and _is_label(prose, start, end):
            doubt += max(cleanness, 0)
        if doubt > 0:
            bar = min(caution / (1 + caution), 0.9 * probability)
            probability /= probability + (1 - probability) * exp(min(doubt, MOST_DOUBT))
            if probability < bar:
                continue
        kept.append((start, end, replacement, probability))
    return kept


def _forms(word: str, lexicon: Lexicon) -> list[str]:
    """The word, with its plural or singular unless that is an ordinary word."""
    other = word[:-1] if word.endswith("s") else word + "s"
    return [word, other] if other and lexicon.describe(other).standing < STANDARD else [word]


def _is_label(prose: str, start: int, end: int) -> bool:
    """Whether the word is all of a heading, a cell or a list's term."""
    return bool(ENDS_LABEL.match(prose, end) and LABEL.search(prose, max(start - 12, 0), start))
