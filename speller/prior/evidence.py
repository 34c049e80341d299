"""How probable a prior finds a text."""

from __future__ import annotations

import cython

from speller.text.characters import word_key

if not cython.compiled:
    from speller.prior.model import Model
    from speller.records import NON_WORD, STOP, Word
    from speller.table import key_of
    from speller.text.scanner import Scanner


def log_evidence(model: Model, text: str) -> tuple[float, int]:
    """The sum of ln P(word | the two before it), and the number of words, which no model alters."""
    words = cython.declare(Word[3])  # type: ignore[misc]
    opening = cython.declare(Word)
    nothing = cython.declare(Word)
    model.find(word_key("<s>"), cython.address(opening))
    model.find(0, cython.address(nothing))
    scanner, total, count = Scanner(), 0.0, 0
    scanner.start(text)
    while scanner.next_passage():
        for i in range(scanner.count):
            before, spelling = scanner.tokens[i].before, cython.address(scanner.tokens[i].spelling)
            words[0], words[1] = words[1], words[2]
            if not i or before >= NON_WORD:
                words[0], words[1] = nothing, opening if before == STOP else nothing
            model.look_up(key_of(spelling.letters, spelling.length), spelling, words + 2)
            total += words[2].log_probability + model.lift(words + 0, words + 1, words + 2)
        count += scanner.count
    return total, count
