"""A model plus the user's own words, which are always right and can be proposed."""

from collections.abc import Iterable

import cython

from speller.core.store import ModelFile, pack
from speller.core.table import pack_table
from speller.prior.index import pack_index
from speller.prior.lexicon import pack_word
from speller.text.characters import word_key
from speller.text.patch import fold
from speller.text.scanner import Scanner

if not cython.compiled:
    from speller.core.records import MAX_LETTERS, PINNED, STANDARD, Spelling, Word
    from speller.core.table import Table
    from speller.prior.index import Index
    from speller.prior.lexicon import read_word, standard_words
    from speller.prior.model import Model

LOG_PROBABILITY = -10.0  # as common as "kitchen": people list the words that they use
PLURAL = -2.0


def pin(model: Model, entries: Iterable[str]) -> tuple[Model, dict[str, str]]:
    """The model with the entries' words and their plurals pinned, and those words as written."""
    forms = {fold(word): word for word in Scanner().words_in("\n".join(entries))}
    if not forms:
        return model, forms
    rates = dict.fromkeys(forms, LOG_PROBABILITY)
    for form in list(forms.values()):
        plural = _plural(form)
        if fold(plural) not in forms and model.describe(fold(plural)).status < STANDARD:
            forms[fold(plural)], rates[fold(plural)] = plural, LOG_PROBABILITY + PLURAL
    rates = {word: rate for word, rate in rates.items() if len(word) <= MAX_LETTERS}
    values = {
        word_key(word): pack_word(rate, PINNED, name=not forms[word].islower())
        for word, rate in rates.items()
    }
    sections = pack_index(rates)
    data = pack("words", {}, {"words": pack_table(values, load=0.1), **sections})
    return Pinned(model, ModelFile(data, "words", "the word list")), forms


def _plural(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if word.islower() and word.endswith("y") and not word.endswith(("ay", "ey", "oy", "uy")):
        return word.removesuffix("y") + "ies"
    return word + "s"


class Pinned(Model):
    base: Model

    def __init__(self, base: Model, words: ModelFile) -> None:
        self.rest_on(base)
        self.pinned = Table(words, "words")
        self.index = Index(words)
        self.standard = standard_words(self.pinned, self.base.standard)

    def find(self, key: int, word: Word) -> bool:
        return self._pin(word, self.base.find(key, word))

    def look_up(self, key: int, spelling: Spelling, word: Word) -> bool:
        return self._pin(word, self.base.look_up(key, spelling, word))

    def lift(self, earlier: Word, previous: Word, word: Word) -> float:
        return self.base.lift(earlier, previous, word)

    def _pin(self, word: Word, known: bool) -> bool:
        mine = cython.declare(Word)
        if not read_word(self.pinned, word.key, cython.address(mine)):
            return known
        if not known or word.log_probability < mine.log_probability:
            word.log_probability = word.background = mine.log_probability
            word.name = mine.name
        word.recase = mine.name and (word.name or word.status < STANDARD)
        word.status = PINNED
        word.offensive = False
        word.foreign_odds = min(word.foreign_odds, 0)
        return True
