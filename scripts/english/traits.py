"""The facts about a word that few words need: its dialect, its first sound, its own capitals."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator

from english.dictionary import EVERYDAY, dictionary
from english.fixes import WIDELY_USED, Lessons
from english.respelling import VOWELS
from english.sources import frequencies, pronunciations, scowl
from speller.core.records import (
    AMERICAN,
    BRITISH,
    EITHER_SIDE,
    PAIR_SHIFT,
    SAID_WITH_CONSONANT,
    SAID_WITH_VOWEL,
)
from speller.core.table import pack_table
from speller.text.characters import word_key
from speller.text.patch import fold

# (British, American). Two at most are tried on a word, and SCOWL must have the result.
CHANGES = """our:or is:iz ys:yz re:er res:ers red:ered ring:ering ll:l l:ll ence:ense enc:ens
    ogue:og ae(?=.):e oe:e mme:m ould:old oul:ol ough:ow que:ck que:k eing:ing ement:ment eable:able
    ey:ay sc:sk yr:ir ium:um pyj:paj osy:ozy ous:us ise:ice is:ic ellery:elry oeuvre:euver
    oeuvr:euver ph:f pp:p tt:t aero:air ality:alty""".split()
# An h that old or formal writers drop, and a u or an o that is not said as a vowel.
EITHER_ARTICLE = re.compile("h(istor|erb|otel|abitu|eroic|ypothe|eredit|omage|orrif|yster|umbl)")
CONSONANT_START = re.compile(
    "eu|ewe|one(?!r)|once|u[bkrst][aeiou]|uni(?![mnd])|unidi|unimod|unanim"
)
SILENT_H = re.compile("hour|honest|honou?r|heir")


def trait_sections(lessons: Lessons) -> dict[str, bytes]:
    traits: dict[str, int] = defaultdict(int)
    pairs = list(_variants())
    for number, (british, american, in_both, is_oxford) in enumerate(pairs, 1):
        traits[british] |= number << PAIR_SHIFT | BRITISH
        traits[american] |= (
            number << PAIR_SHIFT | AMERICAN * (not in_both) | EITHER_SIDE * is_oxford
        )
    for word in [*dictionary().words, *dictionary().names]:
        if said := _first_sound(word):
            traits[word] |= said
    spellings = [word for pair in pairs for word in pair[:2]]
    return {
        "traits": pack_table({word_key(word): value for word, value in traits.items()}, load=0.5),
        "variants": zlib.compress(" ".join(spellings).encode(), 9),
        "cased": zlib.compress(" ".join(brands(lessons)).encode(), 9),
    }


def brands(lessons: Lessons) -> list[str]:
    """Names with capitals inside them, that are nearly always written so."""
    listed = {
        word for word, _, category, size in scowl() if size <= EVERYDAY and category != "words"
    }
    for forms in lessons.forms.values():
        form, users = forms.most_common(1)[0]
        if users >= 2 * WIDELY_USED and fold(form) in frequencies():
            listed.add(form)
    inner = re.compile(r"[A-Z]+[a-z]+[A-Z]\w*")
    found = {
        fold(w): w
        for w in sorted(listed)
        if inner.fullmatch(w) and fold(w) not in dictionary().words
    }
    plain = {fold(word) for word in listed if word.istitle()}
    return [word for folded, word in found.items() if folded not in plain]


def _variants() -> Iterator[tuple[str, str, bool, bool]]:
    """Each pair, whether its American spelling is British too, and whether that is Oxford's."""
    lists: dict[str, set[str]] = defaultdict(set)
    for word, dialect, category, size in scowl():
        if category == "words" and size <= EVERYDAY + 10 and not word.endswith("'s"):
            lists[dialect].add(word)
    changes = [change.split(":") for change in CHANGES]

    def changed(word: str) -> list[str]:
        return [
            word[: found.start()] + new + word[found.end() :]
            for old, new in changes
            for found in re.finditer(old, word)
        ]

    taken = set()
    for british in sorted(lists["british"] & dictionary().words.keys()):
        forms = changed(british)
        forms += [twice for once in forms for twice in changed(once)]
        american = next((w for w in forms if w in lists["american"]), None)
        american = american or next((w for w in changed(british) if w in lists["english"]), None)
        if american and american not in taken and british not in lists["american"]:
            taken.add(american)
            yield british, american, american in lists["english"], american in lists["british_z"]


def _first_sound(word: str) -> int:
    """Zero if the first letter tells it."""
    if EITHER_ARTICLE.match(word):
        return SAID_WITH_VOWEL | SAID_WITH_CONSONANT
    heard = {sounds[0][0] in VOWELS for sounds in pronunciations().get(word, [])}
    by_rule = bool(SILENT_H.match(word)) or (word[0] in "aeiou" and not CONSONANT_START.match(word))
    vowel = by_rule if len(heard) != 1 or SILENT_H.match(word) else heard.pop()
    if vowel == (word[0] in "aeiou") or not word[0].isascii():
        return 0
    return SAID_WITH_VOWEL if vowel else SAID_WITH_CONSONANT
