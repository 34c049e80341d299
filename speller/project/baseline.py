"""A record of a project's old findings, so that only new ones are reported.

It has no line numbers. For each file and word, it has a checksum of the text around each use.
A file may keep that many uses of the word, and the checksums say which of them are the old ones.
"""

import json
import os
import zlib
from collections import Counter, defaultdict

from speller.errors import InputError
from speller.files.opening import relative
from speller.project.bounds import own_file
from speller.project.documents import Document
from speller.project.places import Located
from speller.project.projects import BASELINE
lazy from speller.files.saving import save

VERSION = 1
Entry = dict[str, list[str]]


class Baseline:
    def __init__(self, path: str) -> None:
        """The file need not exist. Raises InputError if it is anything but a baseline."""
        self.path = path
        self._files = _read(path) if os.path.exists(path) else {}

    def covers(self, path: str) -> bool:
        return self._name(path) in self._files

    def new_among(self, found: list[Located]) -> list[Located]:
        """`found` is all that one document has."""
        entry = self._files.get(self._name(found[0].path), {}) if found else {}
        unused = {word: Counter(checksums) for word, checksums in entry.items()}
        moved = []
        for each in found:
            checksums, checksum = unused.get(each.finding.original, Counter()), _checksum(each)
            if checksums[checksum]:
                checksums[checksum] -= 1
            else:
                moved.append(each)
        spare = Counter({word: checksums.total() for word, checksums in unused.items()})
        new = []
        for each in moved:
            spare[each.finding.original] -= 1
            if spare[each.finding.original] < 0:
                new.append(each)
        return new

    def record(self, path: str, found: list[Located]) -> None:
        entry = defaultdict(list)
        for each in found:
            entry[each.finding.original].append(_checksum(each))
        self._files[self._name(path)] = {word: sorted(entry[word]) for word in entry}

    def save(self) -> int:
        """Without the files that are gone or clean. Returns how many findings it holds."""
        folder = os.path.dirname(self.path)
        files = {
            name: entry
            for name, entry in self._files.items()
            if entry and os.path.exists(os.path.join(folder, name))
        }
        text = json.dumps({"version": VERSION, "files": files}, indent=1, sort_keys=True)
        save(self.path, f"{text}\n".encode())
        return sum(len(checksums) for entry in files.values() for checksums in entry.values())

    def _name(self, path: str) -> str:
        folder = os.path.realpath(os.path.dirname(self.path))
        return relative(os.path.realpath(path), folder)


class Baselines:
    """Each document's baseline: the one that is `named`, or else its project's."""

    def __init__(self, named: str | None = None) -> None:
        self._named = named
        self.opened: dict[str, Baseline] = {}

    def of(self, document: Document) -> Baseline | None:
        path = self._named or document.project.baseline
        return self._at(path) if path else None

    def to_write(self, document: Document) -> Baseline:
        """With none yet, a new one at the top of the project."""
        root = document.project.root or os.getcwd()
        return self.of(document) or self._at(own_file(os.path.join(root, BASELINE), root))

    def _at(self, path: str) -> Baseline:
        if path not in self.opened:
            self.opened[path] = Baseline(path)
        return self.opened[path]


def _checksum(found: Located) -> str:
    around = " ".join([*found.before.split()[-3:], *found.after.split()[:3]])
    return f"{zlib.crc32(around.encode(errors='backslashreplace')):08x}"


def _read(path: str) -> dict[str, Entry]:
    try:
        with open(path, "rb") as file:
            stored = json.load(file)
        if stored["version"] == VERSION and all(
            isinstance(checksums, list) and all(isinstance(each, str) for each in checksums)
            for entry in stored["files"].values()
            for checksums in entry.values()
        ):
            return stored["files"]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except ValueError, KeyError, TypeError, AttributeError, RecursionError:
        pass
    raise InputError(f"{path} is damaged, or is not a baseline that this speller can read")
