"""P(w|c) for one real word typed in place of another, which lists of misspellings leave out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations, product

from english.dictionary import dictionary
from english.fixes import Lessons
from english.sources import frequencies, pronunciations, recipe_lines
from speller.channel.train import TYPO_RATE
from speller.text.edits import distance

LOST_APOSTROPHE = 0.04
CONFUSED = 0.01
HOMOPHONE = 0.003
HABIT = 0.0004  # the fingers finish a familiar word in place of the one begun
PARTED = 0.015
MOST_LIKELY = 0.03
DISCOUNT = 0.8  # most pairs are seen once, and would not be seen again
NOTICED = 0.4  # manuals use their own words more often than the frequencies say
HEADS = "after any down every half mid no out over some there under up where with".split()
TAILS = "back body ever night self selves side thing times wards ways where".split()
PLAIN_WORD = 35  # SCOWL's size
FAMILIAR = 3e-5
SECOND_NATURE = 1e-3  # a word this common is seldom mistaken for a rarer one


def confusions() -> dict[tuple[str, str], float]:
    """Keyed (meant, typed)."""
    known, counted = dictionary(), frequencies()
    words = [word for word in known.words if word in counted and len(word) > 1]
    familiar = [word for word in words if counted[word] > FAMILIAR]
    rates = dict.fromkeys(_pairs(_near_misses(familiar)), HABIT)
    sounds = ((word, pronunciations()[word][0]) for word in words if word in pronunciations())
    rates.update(dict.fromkeys(_pairs(sounds), HOMOPHONE))
    for line in recipe_lines("confusions.txt"):
        rates.update(dict.fromkeys(permutations(line.split(", "), 2), CONFUSED))
    for meant, typed in rates:  # people stray to the commoner word more often than from it
        if meant in counted and typed in counted:
            ratio = counted[typed] / counted[meant]
            pull = min(ratio, 4) ** (0.5 if counted[meant] > SECOND_NATURE else 0.2)
            mistaken = 0.8 if rates[meant, typed] == CONFUSED else 0.15  # of the typed word's uses
            rates[meant, typed] = min(rates[meant, typed] * pull, mistaken * ratio)
    for word in sorted(known.contractions):
        if "'" in word:
            rates[word, word.replace("'", "")] = LOST_APOSTROPHE
    rates |= dict.fromkeys(_heard_as_two(words, familiar), HOMOPHONE)
    return rates | dict.fromkeys(_compounds(words), PARTED)


def with_real_fixes(lessons: Lessons) -> dict[tuple[str, str], float]:
    """`confusions`, raised where people's own fixes show more. Those are counted against the fixes
    of non-words, which the channel puts at TYPO_RATE.
    """
    rates, counted = confusions() | {("a", "an"): CONFUSED, ("an", "a"): CONFUSED}, frequencies()
    for (typed, meant), fixes in lessons.real_words.items():
        if meant in counted and typed in counted:
            share = TYPO_RATE * (fixes - DISCOUNT) / lessons.non_words.total()
            rate = min(
                NOTICED * share / counted[meant], MOST_LIKELY, counted[typed] / counted[meant] / 2
            )
            rates[meant, typed] = max(rate, rates.get((meant, typed), 0))
    return rates


def _compounds(words: list[str]) -> Iterator[tuple[str, str]]:
    """Those that people write apart, such as "over priced" and "my self". Not "rain storm"."""
    sizes = dictionary().words
    for word in words:
        for cut in range(2, len(word) - 1):
            head, tail = word[:cut], word[cut:]
            plain = max(sizes.get(head, 99), sizes.get(tail, 99)) <= PLAIN_WORD or tail == "wards"
            if plain and (head in HEADS or tail in TAILS):
                yield word, f"{head} {tail}"


def _heard_as_two(words: list[str], familiar: list[str]) -> Iterator[tuple[str, str]]:
    """Two words that sound like one and are nearly spelled like it: "all ways", "be for"."""
    spelled = defaultdict(list)
    for word in ["a", *familiar]:
        for sounds in pronunciations().get(word, ()):
            spelled[sounds].append(word)
    for word in (word for word in words if frequencies()[word] > FAMILIAR / 5):
        for heard in pronunciations().get(word, ()):
            for cut in range(1, len(heard)):
                for head, tail in product(spelled[heard[:cut]], spelled[heard[cut:]]):
                    if distance(head + tail, word) == 1 and len(tail) > 2:
                        yield word, f"{head} {tail}"


def _near_misses(words: list[str]) -> Iterator[tuple[str, object]]:
    """Words share a key if they start alike and differ by one letter."""
    for word in words:
        for at in range(1, len(word) + 1):
            yield word, (word[:at], word[at:])
            yield word, (word[:at], word[at + 1 :])


def _pairs(keyed: Iterable[tuple[str, object]]) -> Iterator[tuple[str, str]]:
    groups: dict[object, dict[str, None]] = defaultdict(dict)
    for word, key in keyed:
        groups[key][word] = None
    for group in groups.values():
        yield from permutations(group, 2)
