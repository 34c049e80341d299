"""The terms of ln P(query), each summed over its words. Their weights are in `query.decision`."""

from typing import Final

import cython

from speller.core.store import ModelFile, locate

if not cython.compiled:
    from cython.cimports.libc.string import memset

    from speller.core.records import (
        EACH_WORD,
        KEPT_COUNTED,
        KEPT_LONG,
        KEPT_NAME,
        KEPT_SHORT,
        KEPT_STRANGE,
        KEPT_UNKNOWN,
        LISTED,
        MEANT_BY_EAR,
        MEANT_FAR,
        MEANT_FREQUENCY,
        MEANT_LONG,
        MEANT_OWN,
        MEANT_RAISED,
        MEANT_RESPELLED,
        MEANT_SHORT,
        MEANT_UNCOUNTED,
        MEANT_UNUSUAL,
        OTHER_NUMBER,
        QUERY_TERMS,
        STANDARD,
        UNCOUNTED,
        UNKNOWN,
        WORD_FREQUENCY,
        Arc,
        Array,
    )
    from speller.text.characters import has_vowel

# In the order of their numbers in core/records.pxd.
QUERY_TERM_NAMES = (
    "frequency",  # ln P(c), under the corpus in use
    "good context",  # how much likelier the two words before make c
    "poor context",  # or how much less likely
    "phrase",  # the corpus has c after the word before
    "into a phrase",  # and one of the two is respelled: titles have spellings of their own
    "whole entry",  # of a catalogue, whose share of it is then the frequency
    "each word",
    "outside the corpus",
    "plural or singular",  # ln of how much commoner the corpus makes that form of c
    # For a word that stands as typed, by how far the prior vouches for it:
    "unknown",
    "known misspelling",
    "seen in text",
    "in a large dictionary",
    "name",
    "in the corpus",
    "abbreviation",  # it is in no dictionary, and is short or has no vowel
    "strange spelling",  # how unlike a word an unknown one is; brands often are
    "long and new",  # a long word has few neighbours, so one that is near is seldom chance
    # For a word that takes the place of what was typed:
    "respelled",
    "far off",  # people type a query with fewer wild spellings than an essay
    "rarity",  # rare words are misspelled more often
    "new to the corpus",
    "unusual",  # a name, or outside the everyday dictionary
    "short piece",  # one or two letters, split off
    "by ear",  # a word of the corpus that sounds as an unknown one was typed
    "length",
    "raised by the corpus",  # ln of how much; a shop lists many things that few ask for
    "the corpus's own",  # English hardly has it, as with a small brand
)
USUAL: Final = -9.0  # ln P of a word of middling frequency
NEW_WORD: Final = -28.0  # and of an unknown one
OWN: Final = -15.5  # in English
FAR: Final = -9.0  # ln P(w|c)


def shipped_weights() -> list[float]:
    file = ModelFile.open(locate("query", "decision"), "decision")
    file.require(file.facts.get("terms") == list(QUERY_TERM_NAMES), "terms")
    return list(file.section("terms", 4, QUERY_TERMS).cast("f"))


def set_terms(arc: Arc, has_corpus: bool, terms: Array[float]) -> None:
    """Those that need no context."""
    word = cython.address(arc.word)
    memset(terms, 0, QUERY_TERMS * cython.sizeof(cython.float))
    terms[WORD_FREQUENCY], terms[EACH_WORD] = word.log_probability, 1
    terms[UNCOUNTED] = has_corpus and not word.counted
    terms[OTHER_NUMBER] = arc.other_number
    if not arc.is_typed:
        terms[MEANT_RESPELLED], terms[MEANT_FAR] = (
            arc.is_respelled,
            max(FAR - arc.log_likelihood, 0),
        )
        terms[MEANT_BY_EAR] = arc.sounds_alike
        terms[MEANT_SHORT] = arc.length < 3 and not arc.is_respelled and arc.letters[0] > ord("9")
        terms[MEANT_FREQUENCY] = (USUAL - word.log_probability) * arc.is_respelled
        if arc.is_respelled:
            terms[MEANT_LONG] = _length(arc)
            terms[MEANT_RAISED] = min(max(word.log_probability - word.background, 0), 8)
            terms[MEANT_OWN] = word.counted != 0 and word.background < OWN
        terms[MEANT_UNCOUNTED] = terms[UNCOUNTED]
        terms[MEANT_UNUSUAL] = not word.counted and (word.name or word.status < STANDARD)
    elif word.counted:
        terms[KEPT_COUNTED] = 1
    else:
        terms[KEPT_NAME] = word.name
        if word.status < STANDARD:
            terms[KEPT_UNKNOWN + word.status], terms[KEPT_SHORT] = (
                1,
                arc.length < 4 or not has_vowel(arc.letters, arc.length),
            )
            terms[KEPT_LONG] = _length(arc) if word.status < LISTED else 0
        if word.status == UNKNOWN:
            terms[KEPT_STRANGE] = min(max(NEW_WORD - word.log_probability, -8), 12)


def _length(arc: Arc) -> float:
    return min(arc.length, 9) - 6.0
