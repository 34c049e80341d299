"""Sorts SCOWL's words into those of an everyday dictionary and the rest."""

from dataclasses import dataclass
from functools import cache

from english.sources import codespell, frequencies, scowl
from speller.text.patch import fold

EVERYDAY = 60  # SCOWL's size for a spelling checker
LARGE = 70
TAKE_IS = "he here how it let she that there what where who".split()  # SCOWL files these as nouns


@dataclass
class Dictionary:
    words: dict[str, int]  # everyday lower-case words, with their sizes
    names: dict[str, int]  # everyday capitalised ones
    listed: dict[str, bool]  # all the rest, and whether each is only ever capitalised
    contractions: set[str]
    variants: set[str]  # less usual spellings that dictionaries accept, such as "queueing"


@cache
def dictionary() -> Dictionary:
    found = Dictionary({}, {}, {}, {f"{word}'s" for word in TAKE_IS}, set())
    for written, dialect, category, size in scowl():
        word = fold(written)
        if word in found.contractions or (category == "contractions" and size <= EVERYDAY):
            found.contractions.add(word)
        elif word.endswith("'s"):
            continue  # SCOWL gives every noun a possessive; the lexicon takes only common ones
        disputed = dialect.endswith(("_2", "_3"))
        if dialect.endswith("variant_2") and category == "words" and size <= EVERYDAY:
            found.variants.add(word)
        everyday = size <= EVERYDAY or (size <= LARGE and word in frequencies() and len(word) > 5)
        if word in found.contractions or (written == word and category == "words"):
            target = found.words if len(word) > 2 or size <= 50 else None
        else:
            target = found.names if written[1:] != written[1:].upper() and len(word) > 2 else None
            everyday &= category != "abbreviations" and size <= EVERYDAY
        if target is not None and everyday and not disputed:
            target[word] = min(size, target.get(word, size))
        else:
            found.listed[word] = found.listed.get(word, True) and written != word
    found.variants -= found.words.keys()
    found.words.update(dict.fromkeys(["i", *(f"{word}'s" for word in TAKE_IS)], 10))
    for typed, _ in codespell():  # the large list admits some common misspellings
        if found.words.get(typed, 0) > EVERYDAY:
            del found.words[typed]
    return found
