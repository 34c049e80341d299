"""Builds the `english` prior: which spellings exist, how common each is, and who vouches for it."""

import re
from collections import defaultdict
from collections.abc import Collection
from math import exp, log

from english.confusions import LOST_APOSTROPHE
from english.dictionary import dictionary
from english.fixes import Lessons
from english.respelling import as_said
from english.sources import frequencies, is_word, pronunciations, recipe_lines, recipe_words
from english.sphinx import MARKS
from english.traits import brands, trait_sections
from english.trigrams import Trigrams
from speller.core.records import LISTED, MISSPELLING, PINNED, SEEN, STANDARD
from speller.core.store import pack
from speller.core.table import pack_table
from speller.prior.lexicon import pack_lean
from speller.prior.write import WordFacts, pack_vocabulary
from speller.results import Source
from speller.text.characters import word_key

RAREST = 1e-8  # wordfreq stops here
UNATTESTED = {STANDARD: 5e-9, LISTED: 1e-9}
TECHNICAL = 3e-7  # at least: where such a term is used at all, it is common
WIDESPREAD = 8  # repositories that use a term, for it to be proposed
OFTEN_SAID = 3e-7
MEANT_ANYWAY = 0.02  # the share of a known misspelling's uses that are names or jargon
COMMON_POSSESSIVE = 2e-7
PROPOSABLE = {STANDARD: 0.0, LISTED: 3e-8, SEEN: 2e-7}  # the least frequency for each standing
OVERSHADOWED = 30  # a word this much rarer than a neighbour may be a slip for it
SLIGHT_LEAN = 0.4  # nats; leaving these out halves the table
LANGUAGES = "ca cs da de es fi fil fr hu id it nb nl pl pt ro sv tr vi".split()
COMMON_ABROAD = 2e-5
SOURCES = [
    Source("SCOWL 2020.12.07", "words", 0),
    Source("wordfreq 3.1.1", "frequencies", 0),
    Source("pocketsphinx 5.1.1", "a trigram model", 0),
    Source("codespell 2.4.3", "a list of misspellings", 0),
    Source("cspell's dictionaries of software terms", "words", 0),
    Source("88 open repositories, Debian's packages, and general written text", "text", 0),
]


def build_prior(
    misspellings: Collection[str], terms: set[str], lessons: Lessons, trigrams: Trigrams
) -> bytes:
    vocabulary = _from_dictionary_and_text()
    _add_possessives(vocabulary)
    _add_foreign_words(vocabulary)
    _mark_slips(vocabulary, misspellings)
    _mark_proposable(vocabulary)
    _add_technical_terms(vocabulary, terms)
    widespread = {word for word, users in lessons.terms().items() if users >= WIDESPREAD}
    for word in widespread.union(map(str.lower, brands(lessons))).difference(misspellings):
        if word in vocabulary and len(word) > 4:
            vocabulary[word].proposable = True
    for word in sorted(set(misspellings) - vocabulary.keys()):
        vocabulary[word] = WordFacts(log(RAREST * MEANT_ANYWAY), MISSPELLING)
    for word, sounds in pronunciations().items():
        if word in vocabulary and vocabulary[word].log_probability > log(OFTEN_SAID):
            vocabulary[word].as_said = as_said(sounds[0])
    for word in sorted(recipe_words("informal.txt")):
        vocabulary.setdefault(word, WordFacts(log(RAREST), PINNED)).status = PINNED
    for word, (log_probability, backoff) in trigrams.unigrams.items():
        if word in MARKS:
            vocabulary[word] = WordFacts(log_probability, SEEN)
        if word in vocabulary:
            vocabulary[word].backoff = backoff
    offensive = re.compile("|".join(recipe_lines("offensive.txt")))
    for word, facts in vocabulary.items():
        facts.offensive = offensive.fullmatch(word.removesuffix("'s")) is not None
    slips = sum(facts.status == MISSPELLING for facts in vocabulary.values())
    about = {
        "ngrams": "english",
        "sources": SOURCES,
        "vocabulary": len(vocabulary) - slips,
        "ngram_count": trigrams.size,
        "slips": slips,
    }
    leans = {
        word_key(word): pack_lean(lean)
        for word, lean in trigrams.technical.items()
        if abs(lean) > SLIGHT_LEAN and is_word(word)
    }
    sections = {**trait_sections(lessons), "technical": pack_table(leans, load=0.6)}
    return pack("prior", about, pack_vocabulary(vocabulary) | sections)


def _from_dictionary_and_text() -> dict[str, WordFacts]:
    known, counted = dictionary(), frequencies()
    vocabulary = {word: WordFacts(log(f), SEEN) for word, f in counted.items()}
    for word, name in known.listed.items():
        if word in counted:
            vocabulary[word] = WordFacts(log(counted[word]), LISTED, name)
    for word in [*known.words, *known.names]:
        frequency = counted.get(word, UNATTESTED[STANDARD])
        vocabulary[word] = WordFacts(log(frequency), STANDARD, word not in known.words)
    for word, name in known.listed.items():
        if not name and word not in vocabulary and len(word) >= 9 and word[-1] != "s":
            vocabulary[word] = WordFacts(log(UNATTESTED[LISTED]), LISTED)
    return vocabulary


def _add_possessives(vocabulary: dict[str, WordFacts]) -> None:
    """Keeps the common ones as words. The corrector judges the rest by their stems."""
    for word in [w for w in vocabulary if w.endswith("'s") and vocabulary[w].status < STANDARD]:
        stem = vocabulary.get(word[:-2])
        common = vocabulary[word].log_probability > log(COMMON_POSSESSIVE)
        if common and stem and stem.status == STANDARD:
            vocabulary[word].status, vocabulary[word].name = STANDARD, stem.name
        else:
            del vocabulary[word]


def _add_foreign_words(vocabulary: dict[str, WordFacts]) -> None:
    """Names and loans are found in every language; English misspellings only in English."""
    foreign_odds: dict[str, float] = {}
    for language in LANGUAGES:
        for word, frequency in frequencies(language).items():
            foreign_odds[word] = max(frequency, foreign_odds.get(word, 0))
    for word, frequency in foreign_odds.items():
        if frequency > COMMON_ABROAD and word not in vocabulary:
            vocabulary[word] = WordFacts(log(RAREST / 2), SEEN)
    for word, facts in vocabulary.items():
        english = max(facts.log_probability, log(RAREST))
        facts.foreign_odds = log(foreign_odds.get(word, RAREST / 10)) - english


def _mark_slips(vocabulary: dict[str, WordFacts], misspellings: Collection[str]) -> None:
    """Frequency lists count misspellings too, and P(c) is about what people mean."""
    bare = {
        word.replace("'", ""): word for word in sorted(dictionary().contractions) if "'" in word
    }
    for word, facts in vocabulary.items():
        frequency = exp(facts.log_probability)
        meant_here = frequency
        if word in bare:
            mistyped = LOST_APOSTROPHE * frequencies().get(bare[word], 0)
            meant_here = frequency - mistyped if mistyped > frequency / 4 else frequency
        if facts.status < STANDARD and (word in misspellings or meant_here < frequency):
            facts.status, meant_here = MISSPELLING, 0
        facts.log_probability = log(max(meant_here, MEANT_ANYWAY * frequency))


def _add_technical_terms(vocabulary: dict[str, WordFacts], terms: set[str]) -> None:
    """They are left alone more readily than other rare words, but no more readily proposed."""
    for word in sorted(terms):
        facts = vocabulary.setdefault(word, WordFacts(log(TECHNICAL), LISTED))
        if SEEN <= facts.status <= LISTED:
            facts.status, facts.name = LISTED, False
            facts.log_probability = max(facts.log_probability, log(TECHNICAL))


def _mark_proposable(vocabulary: dict[str, WordFacts]) -> None:
    """A word outside the dictionary is proposed only if it is common and looks like no slip."""

    def variants(word: str) -> list[str]:
        return [word[:i] + word[i + 1 :] for i in range(len(word) + 1)]

    commonest: dict[str, float] = defaultdict(lambda: -99.0)
    for word, facts in vocabulary.items():
        if facts.status == STANDARD:
            for variant in variants(word):
                commonest[variant] = max(commonest[variant], facts.log_probability)
    for word, facts in vocabulary.items():
        if facts.status == STANDARD:
            facts.proposable = len(word) > 1 or word in "ai"
        elif exp(facts.log_probability) > PROPOSABLE.get(facts.status, 1):
            neighbour = max(commonest[variant] for variant in variants(word))
            facts.proposable = len(word) > 3 and neighbour < facts.log_probability + log(
                OVERSHADOWED
            )
