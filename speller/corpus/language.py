"""Makes a language's lexicon from its frequencies and the forms that its dictionary allows."""

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import islice
from math import log
from typing import Any

from speller.core.records import LISTED, MAX_LETTERS, MISSPELLING, SEEN, STANDARD
from speller.core.store import pack
from speller.corpus.counts import folded_counts
from speller.errors import InputError
from speller.prior.rules import pack_forms
from speller.prior.write import WordFacts, pack_vocabulary
from speller.results import Source
from speller.text.patch import fold
from speller.text.queries import glued

MEANT_ANYWAY = 0.02  # the share of a misspelling's uses that are names or foreign words
MOST_WORDS, MOST_PROPOSED, MOST_REACHED = 220_000, 82_000, 16_000  # the last from two edits away


def vocabulary_of(
    frequencies: Mapping[str, float],
    forms: Collection[str],
    misspellings: Collection[str] = (),
    most_proposed: int = MOST_PROPOSED,
) -> dict[str, WordFacts]:
    """The commonest words, folded, with their standing. `forms` have their capitals.

    Frequency lists hold words that have lost their accents, and those are marked as misspellings.
    """
    common = {form for form in forms if form.islower()}
    known = common.union(map(fold, forms))
    words = sorted(sorted(frequencies), key=frequencies.__getitem__, reverse=True)[:MOST_WORDS]
    accented: dict[str, float] = {}
    for word in words:
        if word in known:
            accented.setdefault(glued(word), frequencies[word])
    vocabulary, proposed = {}, 0
    for word in words:
        frequency = frequencies[word]
        if word in known:
            facts = WordFacts(log(frequency), STANDARD, word not in common)
            facts.proposable = proposed < most_proposed
            proposed += 1
        elif word in misspellings or accented.get(glued(word), 0) > frequency:
            facts = WordFacts(log(frequency * MEANT_ANYWAY), MISSPELLING)
        else:
            facts = WordFacts(log(frequency), SEEN)
        if len(word) <= MAX_LETTERS:
            vocabulary[word] = facts
    return vocabulary


def pack_language(
    vocabulary: Mapping[str, WordFacts],
    forms: Collection[str],
    about: Mapping[str, Any],
    sections: Mapping[str, bytes],
) -> bytes:
    """`about` has the header's "language" and "sources"."""
    rare = {word for word in map(fold, forms) if word not in vocabulary}
    proposed = sorted(facts.log_probability for facts in vocabulary.values() if facts.proposable)
    if not proposed:
        raise InputError("the corpus has none of the lexicon's words")
    slips = sum(facts.status == MISSPELLING for facts in vocabulary.values())
    listed = sum(facts.status >= LISTED for facts in vocabulary.values())
    facts = {"vocabulary": listed + len(rare), "ngram_count": 0, "slips": slips, **about}
    tables = pack_vocabulary(vocabulary, proposed[-MOST_REACHED:][0] - 1e-6)
    return pack(
        "prior", facts, {**tables, "inflections": pack_forms(rare), "ngrams": b"", **sections}
    )


def pack_from_dictionary(words: Mapping[str, float], forms: Collection[str], name: str) -> bytes:
    """A base for the corpus that has these counts."""
    counts = folded_counts(words)[0]
    total = sum(counts.values())
    vocabulary = vocabulary_of({word: count / total for word, count in counts.items()}, forms)
    letters = Counter(letter for word in islice(vocabulary, 20_000) for letter in word)
    alphabet = "".join(sorted(letter for letter, n in letters.most_common(40) if n > 5))
    about = {"language": {"alphabet": alphabet}, "sources": [Source(name, "words", len(forms))]}
    return pack_language(vocabulary, forms, about, {})
