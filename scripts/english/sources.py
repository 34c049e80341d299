"""Reads the pinned packages and the lists in corpora/english."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution, version
from pathlib import Path

import wordfreq
from xopen import xopen

from speller.core.records import MAX_LETTERS
from speller.text.patch import fold

RECIPE = Path(__file__).parents[2] / "corpora" / "english"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_DIGEST = "b00d0a9765e611dcbe82fc405d083be5efee9c18b41955a9f029edcfb27fd999"
CSPELL = RECIPE / "node_modules" / "@cspell"
UNVETTED = ("cpp.", "cpp-compound")  # lists gathered from code, typos and all
LATIN_WORD = re.compile(r"[a-zß-öø-ɏ]+(?:'[a-zß-öø-ɏ]+)*")


def check_versions() -> None:
    """Other versions would build another model without a word of warning."""
    for name, pinned in (line.split("==") for line in recipe_lines("requirements.txt")):
        if version(name).partition("+")[0] != pinned:
            sys.exit(f"{name} is {version(name)}, and the recipe pins {pinned}")
    for name, pinned in json.loads((RECIPE / "package.json").read_bytes())["dependencies"].items():
        about = CSPELL.parent / name / "package.json"
        if not about.exists() or json.loads(about.read_bytes())["version"] != pinned:
            sys.exit(f"{name} {pinned} is not installed in {RECIPE}")
    digest = sha256(b"".join(path.read_bytes() for path in sorted(SCOWL.glob("*")))).hexdigest()
    if digest != SCOWL_DIGEST:
        sys.exit(f"{SCOWL} does not hold Debian's scowl 2020.12.07-2")


def recipe_lines(name: str) -> list[str]:
    lines = (RECIPE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def recipe_words(name: str) -> frozenset[str]:
    return frozenset(" ".join(recipe_lines(name)).split())


def package_file(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(path)))


def is_word(folded: str) -> bool:
    return len(folded) <= MAX_LETTERS and LATIN_WORD.fullmatch(folded) is not None


@cache
def frequencies(language: str = "en", size: str = "best") -> dict[str, float]:
    listed = wordfreq.get_frequency_dict(language, size)
    return {word: frequency for word, frequency in listed.items() if is_word(word)}


def scowl() -> Iterator[tuple[str, str, str, int]]:
    """(word as written, dialect, category, size). Smaller sizes hold commoner words."""
    for path in sorted(SCOWL.iterdir()):
        dialect, category = path.stem.split("-", 1)
        for word in path.read_text(encoding="utf-8").split():
            if is_word(fold(word)):
                yield word, dialect, category, int(path.suffix[1:])


@cache
def pronunciations() -> dict[str, list[tuple[str, ...]]]:
    """CMUdict."""
    path = package_file("pocketsphinx", "pocketsphinx/model/en-us/cmudict-en-us.dict")
    found = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        word, *phones = line.split()
        found[word.split("(")[0]].append(tuple(phones))
    return {word: sounds for word, sounds in found.items() if is_word(word)}


def codespell() -> Iterator[tuple[str, str]]:
    """(typed, meant), folded."""
    path = package_file("codespell", "codespell_lib/data/dictionary.txt")
    for line in path.read_text(encoding="utf-8").splitlines():
        typed, options = fold(line).split("->")
        for meant in filter(None, map(str.strip, options.split(","))):
            yield typed, meant


def technical_terms(vetted: bool = True) -> set[str]:
    """Folded, from the packages in package.json. Names in camel case are safe without a list."""
    terms = set()
    for path in sorted(CSPELL.glob("*/dict/*.txt*")):
        if path.name.startswith(UNVETTED) != vetted:
            with xopen(path, encoding="utf-8") as file:
                terms.update(re.findall(r"^[*+~]?([A-Za-z][a-z]{2,30})[*+]?$", file.read(), re.M))
    return set(map(fold, terms))


def toefl(path: Path) -> Iterator[tuple[str, str, int]]:
    """(typed, meant, count), folded."""
    for line in path.read_text(encoding="utf-8").splitlines():
        typed, meant, count = fold(line).split("\t")
        yield typed, meant, int(count)


def written_text(corpora: Path) -> Iterator[str]:
    """The general corpora and three domains, in pieces."""
    domains = [corpora / f"domains/{name}.txt.xz" for name in ("cooking", "software", "fiction")]
    for path in sorted(corpora.glob("general/*.xz")) + domains:
        with xopen(path, encoding="utf-8") as file:
            while lines := file.readlines(1 << 20):
                yield "\n".join(lines)
