"""Tells a document's own terms from its typos, by what the rest of the document says.

The model judges one paragraph at a time. Each thing that the whole document adds multiplies a
change's odds, and a change that is then no longer worth its risk is dropped.
"""

from __future__ import annotations

import re
from collections import Counter
from math import exp, log
from typing import Protocol

from speller.core.records import MISSPELLING, SEEN, STANDARD
from speller.markup.prose import HOLE, Prose
from speller.markup.tally import tally
from speller.results import TYPO, Finding
from speller.text.patch import fold

USUAL_RATE = 100  # words to a typo, as the model expects, and how firmly that is held
CLEAR_TYPO = 0.8
# What a document's length counts for, in words. Text that is full of code is full of terms too.
TOO_SHORT = 12  # words, which say nothing of its rate
PLAIN_WORD, INLINE_CODE, LISTING = 0.4, 30, 100
MARKUP = 0.05  # for each character that is not prose
MOST_A_WORD = 15
# In nats, and set on documentation other than the benchmark's.
CLEAN = 1.7  # the most that a low rate of typos counts against a change
SLOPPY = 2.0  # and the most that a high one counts for it
IN_CODE = 0.7  # for each factor of e in the word's uses outside the prose
REPEATED = 0.3  # and inside it
MOST_DOUBT = 4.0  # so that a change which is 99% likely always stands
MOST_DOUBT_OF_A_NAME = 5.0  # except to a word that is set apart, and is used outside the prose
CHARACTERS_A_NAT = 400  # a short document cannot say that much
NEAR, SHORTEST_PART = 100, 4  # characters
# As multiples of what the rate counts.
KNOWN_SLIP = 0.7
ON_TOPIC, OFF_TOPIC = 0.4, 0.8  # the replacement is a word that the document uses, or is not

LABEL = re.compile(r"(?:\A|(?<=[\n\t]))[^\w\n\t]*+(?:[\d.]++ )?\Z")
ENDS_LABEL = re.compile(r"[^\w\n\t]*+(?:[\n\t]|\Z)|[:(]")


class Entry(Protocol):
    @property
    def status(self) -> int: ...


class Lexicon(Protocol):
    def describe(self, folded: str) -> Entry: ...


def is_english(lexicon: Lexicon) -> bool:
    return all(lexicon.describe(word).status >= STANDARD for word in ("which", "their"))


def without_terms(
    changes: list[Finding], prose: str, document: Prose, lexicon: Lexicon, caution: float
) -> list[Finding]:
    """The changes to the prose that still stand, with their probabilities brought up to date."""
    kept = [change for change in changes if change.level != TYPO]
    changes = [change for change in changes if change.level == TYPO]
    evidence = Evidence(changes, prose, document, lexicon)
    for change in changes:
        start, end, _, replacement, probability, *_ = change
        doubt = evidence.against(start, end, replacement or "")
        if doubt > 0:
            # The rest may be on other corrections, so an unsure change gets a little room.
            bar = min(caution / (1 + caution), 0.9 * probability)
            probability /= probability + (1 - probability) * exp(doubt)
            if probability < bar:
                continue
        kept.append(change._replace(probability=probability))
    return sorted(kept)


class Evidence:
    def __init__(
        self, changes: list[Finding], prose: str, document: Prose, lexicon: Lexicon
    ) -> None:
        self.prose, self.document = prose, document
        words = [fold(prose[start:end]) for start, end, *_ in changes]
        self.changed = Counter(words)
        self.clear = Counter(
            word
            for word, change in zip(words, changes, strict=True)
            if change.probability > CLEAR_TYPO
        )
        self.typos = self.clear.total()
        self.size = _weight(prose, document)
        self.standings = {word: lexicon.describe(word).status for word in self.changed}
        self.forms = {
            word: _forms(word, lexicon)
            for word, status in self.standings.items()
            if status < STANDARD
        }
        forms = {form for own in self.forms.values() for form in own}
        self.in_source = tally(document.source, forms) if forms else {}
        self.in_prose = tally(prose, forms | {fold(change.replacement or "") for change in changes})

    def against(self, start: int, end: int, replacement: str) -> float:
        """ln of how much likelier the document makes it that the word was meant."""
        word = fold(self.prose[start:end])
        status = self.standings[word]
        others = self.typos - self.clear[word]
        cleanness = min(log((USUAL_RATE + self.size) / USUAL_RATE / (1 + others)), CLEAN)
        apart = _is_label(self.prose, start, end) or self._is_set_off(start, end)
        most = MOST_DOUBT
        # In text that has been edited, each of these is one more sign of a word that was meant.
        signs: float = (
            (status >= SEEN)
            + (status >= STANDARD)
            + apart
            + _is_name(self.prose, start)
            + _is_quoted(self.prose, start, end)
        )
        if status == MISSPELLING:
            signs -= KNOWN_SLIP
        elif status < STANDARD:
            signs += -ON_TOPIC if self.in_prose[fold(replacement)] else OFF_TOPIC
        doubt = cleanness * (1 + signs) if cleanness > 0 else max(cleanness, -SLOPPY)
        if word in self.forms:
            uses = sum(self.in_prose[form] for form in self.forms[word])
            elsewhere = sum(self.in_source[form] for form in self.forms[word]) - uses
            elsewhere += self._ends_a_name(word, start, end)
            usage = IN_CODE * log(1 + max(elsewhere, 0)) + REPEATED * log(max(uses, 1))
            doubt += usage * ((status != MISSPELLING) + max(cleanness, 0))
            if apart and elsewhere > 0 and status != MISSPELLING:
                most = MOST_DOUBT_OF_A_NAME
        elif status >= STANDARD and cleanness > 0:
            doubt += REPEATED * log(self.changed[word])
        return min(doubt, most, 1 + len(self.document.source) / CHARACTERS_A_NAT)

    def _ends_a_name(self, word: str, start: int, end: int) -> int:
        """How many longer names near it end with the word, as in "`gitmunge`: munge a tree"."""
        runs = self.document.runs(start, end)
        if len(word) < SHORTEST_PART or not runs:
            return 0
        near = self.document.source[max(runs[0][2] - NEAR, 0) : runs[0][2] + NEAR].lower()
        names = re.findall(rf"\b\w+{re.escape(word)}\b", near)
        in_prose = self.prose[max(start - NEAR, 0) : end + NEAR].lower()
        return sum(name not in in_prose for name in names)

    def _is_set_off(self, start: int, end: int) -> bool:
        """Whether the word is all of a link's text, or is stressed by itself."""
        runs = self.document.runs(max(start - 1, 0), min(end + 1, len(self.prose)))
        return any(run[:2] == (start, end) for run in runs)


def _weight(prose: str, document: Prose) -> float:
    words = max(prose.count(" ") - TOO_SHORT, 0)
    code = INLINE_CODE * prose.count(HOLE) + LISTING * document.listings
    markup = MARKUP * max(len(document.source) - len(prose), 0)
    return min(PLAIN_WORD * words + code + markup, MOST_A_WORD * words)


def _forms(word: str, lexicon: Lexicon) -> list[str]:
    """The word, with its plural or singular unless that is an ordinary word."""
    other = word[:-1] if word.endswith("s") else word + "s"
    return [word, other] if other and lexicon.describe(other).status < STANDARD else [word]


def _is_label(prose: str, start: int, end: int) -> bool:
    """Whether the word is all of a heading, a cell or a list's term."""
    return bool(ENDS_LABEL.match(prose, end) and LABEL.search(prose, max(start - 12, 0), start))


def _is_name(prose: str, start: int) -> bool:
    """Whether it has a capital that the start of a sentence does not explain."""
    return prose[start].isupper() and prose[max(start - 2, 0) : start - 1].isalpha()


def _is_quoted(prose: str, start: int, end: int) -> bool:
    return start > 0 and prose[start - 1] in "\"'“‘" and prose[end : end + 1] in tuple("\"'”’")
