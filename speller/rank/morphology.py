"""Whether a spelling is a regular coinage, as "reraising", "memoizes" and "zested" are."""

import cython

if not cython.compiled:
    from speller.core.records import LISTED, MAX_LETTERS, STANDARD, Array, Spelling, Word
    from speller.core.table import key_of
    from speller.prior.model import Model
    from speller.text.characters import append, spell

    affixes: Array[Spelling] = Array()

SUFFIXES = "s es ed ing er ers or able ly ness ize".split()
PREFIXES = "re un de pre sub non mis multi auto".split()
PARTICLES = "in on up out off over back down".split()
SUFFIX_COUNT, AFFIX_COUNT = len(SUFFIXES), len(SUFFIXES + PREFIXES)
EE = AFFIX_COUNT + len(PARTICLES)  # the place of that suffix, after the particles
ING = SUFFIXES.index("ing")
SHORTEST_STEM = 3
for number, written in enumerate([*SUFFIXES, *PREFIXES, *PARTICLES, "ee"]):
    spell(written, affixes + cython.cast(cython.int, number))


def has_suffix(model: Model, typed: Spelling) -> bool:
    found = False
    for n in range(SUFFIX_COUNT):
        found = found or _is_derived(model, typed, affixes + n)
    return found


def has_ee(model: Model, typed: Spelling) -> bool:
    """As "reviewee" and "debuggee" have. Only a verb takes "ing" in its place."""
    if typed.length == MAX_LETTERS or not _is_derived(model, typed, affixes + EE):
        return False
    verb = cython.declare(Spelling, cython.operator.dereference(typed))
    verb.length -= 2
    append(cython.address(verb), affixes[ING].letters, 3)
    return _is_listed(model, verb.letters, verb.length)


def has_particle(model: Model, typed: Spelling, verb: Word, particle: Word) -> bool:
    """As "checkin" and "dropoff" have. It sets the two words."""
    for n in range(AFFIX_COUNT, EE):
        ending = affixes + n
        length = typed.length - ending.length
        if length >= SHORTEST_STEM and _stands_at(typed, length, ending):
            model.find(key_of(typed.letters, length), verb)
            model.find(key_of(ending.letters, ending.length), particle)
            return verb.status >= STANDARD and not verb.name
    return False


def _is_derived(model: Model, typed: Spelling, suffix: Spelling) -> bool:
    """From a listed word, which before a vowel drops its silent e, or doubles its last letter."""
    length = typed.length - suffix.length
    if length < SHORTEST_STEM or not _stands_at(typed, length, suffix):
        return False
    if cython.cast(cython.Py_UCS4, suffix.letters[0]) not in "aei":
        return _is_listed(model, typed.letters, length)
    last = typed.letters[length - 1]
    if last == ord("e"):  # "useing" and "employeee" are slips
        return False
    if _is_listed(model, typed.letters, length):
        return True
    is_doubled = last == typed.letters[length - 2] and length > SHORTEST_STEM + 1
    if is_doubled and _is_listed(model, typed.letters, length - 1):
        return True
    stem = cython.declare(Spelling, cython.operator.dereference(typed))
    stem.letters[length] = ord("e")
    return _is_listed(model, stem.letters, length + 1)


def has_prefix(model: Model, typed: Spelling) -> bool:
    for n in range(SUFFIX_COUNT, AFFIX_COUNT):
        prefix = affixes + n
        length = typed.length - prefix.length
        if (
            length > SHORTEST_STEM
            and _stands_at(typed, 0, prefix)
            and _is_listed(model, typed.letters + prefix.length, length)
        ):
            return True
    return False


def _stands_at(typed: Spelling, at: int, affix: Spelling) -> bool:
    same = 0
    while same < affix.length and typed.letters[at + same] == affix.letters[same]:
        same += 1
    return same == affix.length


def _is_listed(model: Model, letters: Array[int], length: int) -> bool:
    word = cython.declare(Word)
    model.find(key_of(letters, length), cython.address(word))
    return word.status >= LISTED and not word.name


def other_number(word: Spelling) -> int:
    """The key of the word without its final s, or with one."""
    if word.length > 1 and word.letters[word.length - 1] == ord("s"):
        return key_of(word.letters, word.length - 1)
    plural = cython.declare(Spelling, cython.operator.dereference(word))
    plural.letters[min(word.length, MAX_LETTERS - 1)] = ord("s")
    return key_of(plural.letters, min(word.length + 1, MAX_LETTERS))
