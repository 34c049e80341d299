"""Makes a channel from a user's own pairs of wrong and right spellings."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher

from speller.channel.train import LONGEST_EDIT, TYPO_RATE, Example, channel_tables
from speller.core.records import FOLDED, MAX_LETTERS, MAX_REWRITES
from speller.core.store import pack
from speller.errors import InputError
from speller.text.patch import fold

BASE_WEIGHT = 30  # the default channel counts as this many of the user's pairs
MOST_SHARE = 0.85  # so that ordinary typos are still fixed
OCR_TYPO_RATE = 0.06  # scans go wrong more often than writers do
FEWEST_MARKS = 2


def custom_channel(pairs: Iterable[tuple[str, str, float]], on_default: bool) -> tuple[bytes, int]:
    """The contents of a channel file, and the number of (wrong, right, count) that it could use."""
    counts: dict[tuple[str, str], float] = defaultdict(float)
    for wrong, right, count in pairs:
        typed, meant = fold(wrong), fold(right)
        if typed != meant and count and _fits(typed) and _fits(meant):
            counts[typed, meant] += count
    if not counts:
        raise InputError("no pair has two different spellings to learn from")
    # The square root keeps one common typo from drowning out the rest.
    examples = [Example(*pair, count**0.5) for pair, count in sorted(counts.items())]
    weight = sum(example.weight for example in examples)
    by_word: dict[str, float] = defaultdict(float)
    for (_, meant), count in counts.items():
        by_word[meant] += count
    pair_rates = {(c, w): TYPO_RATE * count / (by_word[c] + 1) for (w, c), count in counts.items()}
    marks = _marks(counts)
    facts = {
        "typo_rate": OCR_TYPO_RATE if marks else TYPO_RATE,
        "share": min(weight / (weight + BASE_WEIGHT), MOST_SHARE) if on_default else 1,
        "marks": marks,
        "rewrites": _rewrites(counts),
    }
    # The pairs are kept so that a later release can derive its own tables from them.
    record = zlib.compress(json.dumps([[*pair, n] for pair, n in sorted(counts.items())]).encode())
    tables = channel_tables(examples, {}, pair_rates)
    return pack("channel", facts, {"examples": record, **tables}), len(counts)


def _marks(pairs: Iterable[tuple[str, str]]) -> list[str]:
    """The digits and punctuation that stand in for letters, each with the character before it.

    There are none unless there is more than the odd hyphen.
    """
    strays = [
        before + mark
        for typed, meant in pairs
        for before, mark in zip(f" {typed}", typed, strict=False)
        if not (mark.isalpha() or mark.isspace() or mark in meant)
    ]
    telling = sum(stray[1] not in "'-." for stray in strays)
    return sorted(set(strays)) if telling >= FEWEST_MARKS else []


def _rewrites(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """The commonest edits, as (typed, meant). The search tries undoing them."""
    seen = Counter(
        (w[i:j], c[k:m])
        for w, c in pairs
        for change, i, j, k, m in SequenceMatcher(None, w, c).get_opcodes()
        if change in ("replace", "delete") and max(j - i, m - k) <= LONGEST_EDIT
    )
    return [edit for edit, _ in seen.most_common(MAX_REWRITES)]


def _fits(word: str) -> bool:
    return 0 < len(word) <= MAX_LETTERS and ord(min(word)) > 1 and ord(max(word)) <= FOLDED
