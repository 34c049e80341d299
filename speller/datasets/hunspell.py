"""Reads a Hunspell dictionary, and spells out the forms that its affixes allow.

Compounding rules are not followed, and nor are affixes with an apostrophe, which are elisions.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from speller.errors import InputError

MOST_FORMS = 20_000_000
ENCODING = re.compile(rb"^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?(\S+)", re.MULTILINE)
NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND", "FORBIDDENWORD")


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: list[str]  # that the form has in its turn
    crosses: bool  # whether a prefix and a suffix may go together


def read_hunspell(path: str) -> set[str]:
    """Takes the .dic or the .aff file, with the other beside it. Forms keep their capitals."""
    stem = re.sub(r"\.(dic|aff)\Z", "", path, flags=re.IGNORECASE)
    try:
        with open(f"{stem}.aff", "rb") as aff, open(f"{stem}.dic", "rb") as dic:
            rules, entries = aff.read(), dic.read()
        named = ENCODING.search(rules)
        encoding = named[1].decode() if named else "latin-1"
        affixes = Affixes(rules.decode(encoding, "replace"))
        forms: set[str] = set()
        for line in entries.decode(encoding, "replace").splitlines()[1:]:
            if line[:1].strip() and line[0] != "#":
                word, _, flags = line.split()[0].partition("/")
                forms.update(affixes.forms(word, affixes.flags(flags)))
            if len(forms) > MOST_FORMS:
                raise InputError(f"{path} has more than {MOST_FORMS:,} forms")
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    except InputError:
        raise
    except (LookupError, ValueError, re.error) as error:
        raise InputError(f"{stem}.aff is not a Hunspell affix file: {error}") from error
    if not forms:
        raise InputError(f"{stem}.dic holds no words")
    return forms


class Affixes:
    def __init__(self, text: str) -> None:
        rows = [row for row in map(str.split, text.splitlines()) if len(row) > 1]
        settings = {row[0]: row[1] for row in rows}
        self._style, self._aliases = settings.get("FLAG"), [r[1] for r in rows if r[0] == "AF"][1:]
        self._not_alone = {settings[name] for name in NOT_ALONE if name in settings}
        self._forbidden = settings.get("FORBIDDENWORD")
        self._prefixes: dict[str, list[Affix]] = defaultdict(list)
        self._suffixes: dict[str, list[Affix]] = defaultdict(list)
        crosses: dict[tuple[str, str], bool] = {}
        for kind, flag, strip, add, *rest in (r for r in rows if r[0] in ("PFX", "SFX") and r[3:]):
            if (kind, flag) not in crosses:
                crosses[kind, flag] = strip == "Y"
                continue
            add, _, flags = add.partition("/")
            if not re.search("['’]", add):
                pattern = re.sub(r"[-()*+?{}|\\$]", r"\\\g<0>", rest[0] if rest else ".")
                condition = re.compile(f"^{pattern}" if kind == "PFX" else f"{pattern}$")
                strip, add = ("" if part == "0" else part for part in (strip, add))
                affix = Affix(strip, add, condition, self.flags(flags), crosses[kind, flag])
                (self._prefixes if kind == "PFX" else self._suffixes)[flag].append(affix)

    def flags(self, text: str) -> list[str]:
        if self._aliases and text.isdigit():
            text = self._aliases[int(text) - 1]
        if self._style == "long":
            return re.findall("..", text)
        return text.split(",") if self._style == "num" else list(text)

    def forms(self, word: str, flags: list[str]) -> Iterator[str]:
        if self._forbidden in flags:
            return
        found = [(word, flags, True), *self._suffixed(word, flags)]
        found += [each for form, own, _ in found[1:] for each in self._suffixed(form, own)]
        for form, own, crosses in found:
            if self._not_alone.isdisjoint(own):
                yield form
            for flag in {*flags, *own} & self._prefixes.keys() if crosses else ():
                for prefix in self._prefixes[flag]:
                    fits = form.startswith(prefix.strip) and prefix.condition.match(form)
                    if (
                        fits
                        and (prefix.crosses or form is word)
                        and self._not_alone.isdisjoint(prefix.flags)
                    ):
                        yield prefix.add + form[len(prefix.strip) :]

    def _suffixed(self, word: str, flags: list[str]) -> list[tuple[str, list[str], bool]]:
        return [
            (word[: len(word) - len(suffix.strip)] + suffix.add, suffix.flags, suffix.crosses)
            for flag in flags
            for suffix in self._suffixes.get(flag, ())
            if word.endswith(suffix.strip) and suffix.condition.search(word)
        ]
