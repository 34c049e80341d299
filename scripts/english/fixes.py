"""What the training repositories say of words: which are typos, for what, and which are terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from english.dictionary import dictionary
from english.repositories import Text
from english.sources import is_word, recipe_lines
from speller.text.patch import fold
from speller.text.scanner import Scanner

WIDELY_USED = 3  # repositories
NAME = re.compile(r"(?<![\w\\%'’-])[a-z]{4,20}(?![\w'’-])")
USES_FOR_EACH_FIX = 4  # a spelling that is fixed more often than this is no term


@dataclass
class Lessons:
    """Pairs are (typed, meant). A commit can fix a typo many times, so projects are counted."""

    non_words: Counter[tuple[str, str]] = field(default_factory=Counter)
    real_words: Counter[tuple[str, str]] = field(default_factory=Counter)
    users: Counter[str] = field(default_factory=Counter)  # of each word, in lower case
    coders: Counter[str] = field(default_factory=Counter)  # the same, with code and markup
    forms: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def terms(self) -> dict[str, int]:
        """Words outside the dictionary that several projects use, with how many do in prose."""
        fixers: Counter[str] = Counter()
        for (typed, _), count in self.non_words.items():
            fixers[typed] += count
        in_code = {word for word, coders in self.coders.items() if coders >= WIDELY_USED}
        return {
            word: max(self.users[word], 1)
            for word in sorted(
                {word for word, users in self.users.items() if users > 1}.union(in_code)
            )
            if max(self.users[word], 1) >= USES_FOR_EACH_FIX * fixers[word] and len(word) > 2
            if word.isalpha() and word.isascii() and word not in dictionary().words
        }


def lessons(paragraphs: list[Text], manuals: list[tuple[Text, str]]) -> Lessons:
    found, scanner = Lessons(), Scanner()
    fixes = {
        (
            text.repository,
            label.kind,
            fold(label.wrong),
            fold(label.right),
            text.path * (label.kind == "realword"),
        )
        for text in paragraphs
        for label in text.labels
    }
    for _, kind, typed, meant, _ in sorted(fixes):
        if is_word(typed) and is_word(meant.replace(" ", "")) and typed != meant:
            if typed not in dictionary().words and kind in ("nonword", "space"):
                found.non_words[typed, meant] += 1
            elif kind == "realword":
                found.real_words[typed, meant] += 1
    used = {(text.repository, word) for text, prose in manuals for word in scanner.words_in(prose)}
    for _, word in sorted(used):
        found.users[word] += word.islower()
        found.forms[fold(word)][word] += 1
    coded = {(text.repository, word) for text, _ in manuals for word in NAME.findall(text.source)}
    found.coders.update(word for _, word in sorted(coded))
    return found


def regularised() -> Iterator[tuple[str, str]]:
    """(typed, meant), such as "runned" for "ran"."""
    known = dictionary()
    for ending, *entries in map(str.split, recipe_lines("irregular.txt")):
        for stem, meant in (entry.split(":") for entry in entries):
            forms = [stem + "s"]
            if ending == "-ed":
                doubles = (
                    stem[-1] not in "aeiouwy" and stem[-2] in "aeiou" and stem[-3] not in "aeiou"
                )
                forms = [stem.removesuffix("e") + "ed", *[stem + stem[-1] + "ed"] * doubles]
            for typed in forms:
                if typed not in known.words and typed not in known.names:
                    yield typed, meant
