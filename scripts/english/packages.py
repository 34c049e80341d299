"""Reads Debian's packages, for the comments, manuals and release notes of thousands of projects."""

import gzip
import io
import re
import subprocess
import tarfile
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from zlib import crc32

from english.fixes import WIDELY_USED
from english.repositories import Text
from english.sources import frequencies, recipe_lines
from speller import InputError
from speller.markup import format_of, prose_of
from speller.text.scanner import Scanner

NOTES = re.compile(r"(changelog|changes|news|history|readme)(\.txt)?|.*\.txt", re.I)
UNWANTED = re.compile(r"Debian|\.min\.js|/_static/|/_modules/|/testdata/|-info/|(?i:licen[cs]e)")
LARGEST = 400_000  # bytes; larger files are generated
MOST_READ, MOST_WORDS = 4_000_000, 80_000  # bytes and words of a package, so that none dominates
OPENING = 5  # words. Paragraphs that open alike are mostly copies, or made from a template
FEWEST_WORDS, ENGLISH, COMMON = 4, 0.7, 1e-6  # a paragraph needs that share of common words


@cache
def listed(folder: Path) -> dict[str, Path]:
    """The file of each package in packages.tsv, as `apt-get download` names it."""
    rows = (line.split("\t") for line in recipe_lines("packages.tsv"))
    found = {tuple(path.name.split("_")[:2]): path for path in folder.glob("*.deb")}
    return {name: found[name, version.replace(":", "%3a")] for name, version, _ in rows}


def project_of(name: str) -> str:
    """A library and its manual are one project."""
    return re.sub(r"^(python3?-|librust-|lib)|(-dev|-docs?)$", "", name)


@cache
def packaged_prose(folder: Path) -> list[tuple[Text, str]]:
    """Each package's prose, without what an earlier one had."""
    seen: dict[str, str] = {}
    found = []
    for name, package in listed(folder).items():
        own = (p for p in package_prose(package) if seen.setdefault(opening(p), name) == name)
        found.append((Text(project_of(name), name, "code", "text", "", []), "\n\n".join(own)))
    return found


def shared_words(packaged: list[tuple[Text, str]]) -> set[str]:
    """Those that several projects write in lower case. Most that no dictionary has are jargon."""
    scanner = Scanner()
    used = {(text.repository, word) for text, prose in packaged for word in scanner.words_in(prose)}
    users = Counter(word for _, word in used if re.fullmatch("[a-z]{4,}", word))
    return {word for word, count in users.items() if count >= WIDELY_USED}


def members(package: Path) -> Iterator[tuple[str, bytes]]:
    """In a mixed order that never changes."""
    data = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", package])
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in sorted(archive, key=lambda member: crc32(member.name.encode())):
            if member.isfile() and member.size < LARGEST and (file := archive.extractfile(member)):
                yield member.name.removeprefix("./"), file.read()


def package_files(package: Path) -> list[Text]:
    name, texts, size = package.name.split("_")[0], [], 0
    for path, data in members(package):
        plain = path.removesuffix(".gz").replace(".rst.txt", ".rst")
        format = format_of(plain) or ("text" if NOTES.fullmatch(Path(plain).name) else None)
        if format in (None, "css", "xml") or UNWANTED.search(path):
            continue
        data = gzip.decompress(data) if path.endswith(".gz") else data
        source = data[:LARGEST].decode(errors="replace")
        texts.append(Text(project_of(name), f"{name}/{path}", "code", format or "", source, []))
        if (size := size + len(source)) > MOST_READ:
            break
    return texts


def package_prose(package: Path) -> list[str]:
    """Its English paragraphs, each once."""
    found: dict[str, str] = {}
    common, total = _common_words(), 0
    for text in package_files(package):
        try:
            paragraphs = prose_of(text.source, text.format).split("\n\n")
        except InputError:
            continue
        for paragraph in paragraphs:
            words = re.findall("[a-z]+", paragraph.lower())
            if len(words) < FEWEST_WORDS or (key := opening(paragraph)) in found:
                continue
            if sum(map(common.__contains__, words)) >= ENGLISH * len(words):
                found[key], total = paragraph, total + len(words)
        if total > MOST_WORDS:
            break
    return list(found.values())


def opening(paragraph: str) -> str:
    return " ".join(re.findall("[a-z]+", paragraph[:100].lower())[:OPENING])


@cache
def _common_words() -> frozenset[str]:
    return frozenset(word for word, frequency in frequencies().items() if frequency > COMMON)
