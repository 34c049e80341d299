"""The rivals of everyday words under a language's own prior and channel, found once and shipped.

Most of a text is such words, and searching around each would take half the time of correcting it.
A word's value in the table is its best rival's score with no context (8 bits, in negative eighths),
where its rivals start (20 bits), and their number (4 bits). A rival is an entry of the index or,
after the top bit, where the word splits (20 bits); then -ln P(w|c) in 64ths.
"""

from collections.abc import Mapping
from typing import Final

import cython

from speller.core.store import ModelFile, locate
from speller.core.table import pack_table
from speller.text.characters import word_key

if not cython.compiled:
    from speller.channel.base import Channel
    from speller.core.records import (
        RESPELLED,
        SPLIT,
        STANDARD,
        Array,
        Candidate,
        Spelling,
        Word,
        prefetch,
    )
    from speller.core.table import Table, address_of, key_of
    from speller.prior.index import Index
    from speller.prior.lexicon import read_word
    from speller.prior.model import Model

STEPS_IN_A_NAT: Final = 64.0
SCORE_STEP: Final = -0.125
UNBOUNDED: Final = 1000.0


class StoredRivals:
    index: Index
    rivals: Array[int]

    def __init__(self, file: ModelFile, lexicon: Model) -> None:
        rivals = file.section("rivals", 4)
        self.table, self.lexicon = Table(file, "words"), lexicon
        self.words, self.index = self.lexicon.words, cython.cast(Index, self.lexicon.index)
        self.rivals, self.size = (
            cython.cast("const uint32_t*", address_of(rivals)),
            len(rivals) // 4,
        )
        with file.reading():
            self.rarest = file.facts["rarest"]

    def covers(self, key: int) -> bool:
        word = cython.declare(Word)
        read_word(self.words, key, cython.address(word))
        return word.status == STANDARD and word.log_probability >= self.rarest

    def best(self, model: Model, word: Word) -> float:
        """No rival scores more with no context. It often saves reading the word's rivals."""
        if (
            model is not self.lexicon
            or word.status != STANDARD
            or word.log_probability < self.rarest
        ):
            return UNBOUNDED
        value = self.table.get(word.key)
        return SCORE_STEP * (value >> 24) if value else -UNBOUNDED

    def read(self, model: Model, typed: Spelling, key: int, found: Array[Candidate]) -> int:
        """Writes the word's rivals as `model` knows them, and returns their number."""
        value, count = self.table.get(key), 0
        start = value >> 4 & 0xFFFFF
        end = min(start + (value & 15), self.size)
        self._expect(start, end)
        for at in range(start, end):
            rival, number = found + count, self.rivals[at] >> 11 & 0xFFFFF
            rival.log_likelihood = (self.rivals[at] & 0x7FF) / -STEPS_IN_A_NAT
            if self.rivals[at] >> 31 and cython.cast(cython.int, number) < typed.length:
                rival.origin, rival.length, rival.inner = SPLIT, number, 0
                tail = key_of(typed.letters + number, typed.length - number)
                model.find(key_of(typed.letters, number), cython.address(rival.first))
                model.find(tail, cython.address(rival.second))
                count += 1
            elif number < self.index.entry_count:
                entry = self.index.entries + number
                rival.origin, rival.length = RESPELLED, entry.length
                rival.letters = self.index.letters + entry.start
                count += model.find(
                    key_of(rival.letters, rival.length), cython.address(rival.first)
                )
        return count

    def _expect(self, start: int, end: int) -> None:
        """Each rival takes three reads in turn, so each kind is asked for together."""
        for step in range(3):
            for at in range(start, end):
                if self.rivals[at] >> 11 < self.index.entry_count:
                    entry = self.index.entries + (self.rivals[at] >> 11)
                    if step == 0:
                        prefetch(entry)
                    elif step == 1:
                        prefetch(self.index.letters + entry.start)
                    else:
                        self.words.expect(key_of(self.index.letters + entry.start, entry.length))


def stored_rivals(model: Model, channel: Channel) -> StoredRivals | None:
    """A language's own or English's, if they came from this channel and this model's lexicon."""
    lexicon = model
    while lexicon.base is not None:
        lexicon = lexicon.base
    if lexicon.rules.file.has("rivals"):
        file, made_from = lexicon.rules.file.nested("rivals", "rivals"), [channel.checksum]
    else:
        file = ModelFile.open(locate("english", "rivals"), "rivals")
        made_from = [model.checksum, channel.checksum]
    return (
        StoredRivals(file, lexicon) if file and file.facts.get("made_from") == made_from else None
    )


def pack_rivals(
    rivals: Mapping[str, list[tuple[str, float]]],
    numbers: Mapping[str, int],
    scores: Mapping[str, float],
) -> dict[str, bytes]:
    """From each word's rivals with their ln P(w|c), the entries' numbers, and the best scores."""
    values, data = {}, bytearray()
    for word, found in rivals.items():
        if found:
            best = min(max(int(scores[word] / SCORE_STEP) - 1, 0), 255)  # a step is for rounding
            values[word_key(word)] = best << 24 | len(data) // 4 << 4 | len(found)
        for rival, log_likelihood in found:
            place = 1 << 20 | rival.index(" ") if " " in rival else numbers[rival]
            cost = min(round(-STEPS_IN_A_NAT * log_likelihood), 0x7FF)
            data += (place << 11 | cost).to_bytes(4, "little")
    return {"words": pack_table(values, load=0.7), "rivals": bytes(data)}
