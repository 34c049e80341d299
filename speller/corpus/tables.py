"""Derives from a corpus's word counts the tables that the ranker searches."""

import zlib
from collections.abc import Mapping
from math import log
from typing import NamedTuple

from speller.channel.load import load_channel
from speller.core.records import LISTED, MISSPELLING, SEEN, STANDARD
from speller.core.store import ModelFile, pack
from speller.core.table import pack_table
from speller.corpus.counts import CLOSING, OPENING, folded_counts, pack_words, vouched_words
from speller.corpus.misspellings import MisspellingFinder
from speller.prior.index import pack_index
from speller.prior.model import Model
from speller.prior.posterior import Posterior, pack_count
from speller.results import Concentration
from speller.text.characters import word_key

STEADY = 2  # uses that make a word as good as a dictionary's
BOOSTED = 10  # a word this much likelier than in the base needs its own place in the index
TOPIC = 1e-4  # a word that is this share of the corpus is what it is about
SENTENCE_ENDS = 0.05  # of the words
SHOWN_SLIPS = 8


class Setting(NamedTuple):
    """What the tables depend on, besides the words."""

    base: Model
    english: Model  # which says what is offensive
    total: float
    concentration: Concentration


def word_tables(words: Mapping[str, float], setting: Setting, earlier: ModelFile | None) -> bytes:
    """A "words" file: the counts, and their tables. Counts in `earlier` are added to these."""
    base, english, total, (alpha, _, _) = setting
    counts, cased = folded_counts(words)
    vouched = vouched_words(words)
    older = [earlier] if earlier else []
    names, new = set(cased), len(counts)
    if earlier:
        before = Posterior(base, total, setting.concentration, older)
        for word in counts:
            count, name = before.count_of(word)
            if count:  # its case is settled
                counts[word] += count
                cased.pop(word, None)
                (names.add if name else names.discard)(word)
                new -= 1
    values, findable, common = {}, {}, set()
    for word, count in counts.items():
        probability, status, _, offensive = base.describe(word)
        offensive = offensive if base.depth or base is english else english.describe(word).offensive
        is_steady = count >= STEADY or word in vouched
        values[word] = pack_count(
            count, STANDARD if is_steady else LISTED, word in names, offensive
        )
        if word in vouched and any(map(str.isdigit, word)):  # a number is never a misspelling's fix
            continue
        if status < STANDARD or count > BOOSTED * probability * (total + alpha):
            findable[word] = log((count + alpha * probability) / (total + alpha))
        # To be found from two edits away takes three times the room.
        if (is_steady and status < STANDARD) or count > TOPIC * total:
            common.add(word)
    for mark in OPENING, CLOSING:
        values[mark] = pack_count(SENTENCE_ENDS * total, SEEN, False, False)

    draft = ModelFile(pack("words", {}, _tables(values, findable, set())), "words", "the draft")
    everything = Posterior(base, total, setting.concentration, [draft, *older])
    finder = MisspellingFinder(base, everything, load_channel("learned"), total, alpha)
    suspects = (word for word in findable if word not in vouched)
    slips = [word for word in suspects if finder.is_misspelling(word, counts[word], word in names)]
    for word in slips:
        values[word] = pack_count(counts[word], MISSPELLING, word in names, False)
        del findable[word]
        cased.pop(word, None)
    facts = {
        "words": new,
        "slips": len(slips),
        "commonest_slips": sorted(slips, key=counts.__getitem__, reverse=True)[:SHOWN_SLIPS],
    }
    usual = zlib.compress("\n".join(sorted(cased.values())).encode(), 3)
    return pack(
        "words", facts, {**pack_words(words), **_tables(values, findable, common), "cased": usual}
    )


def _tables(
    values: Mapping[str, int], findable: Mapping[str, float], common: set[str]
) -> dict[str, bytes]:
    keyed = dict(zip(map(word_key, values), values.values(), strict=True))
    return {"counted": pack_table(keyed, load=0.7), **pack_index(findable, common)}
