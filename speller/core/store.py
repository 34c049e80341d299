"""The model file: a checked header, then arrays laid out as they are used in memory.

    bytes 0-7     b"SPELLER\\0"
    bytes 8-11    format version                        (all numbers are little-endian)
    bytes 12-15   length of the header
    bytes 16-23   XXH3-64 of all that follows
    header        JSON: {"kind": str, "facts": {...}, "sections": {name: [offset, size]}}
    sections      each on a 64-byte boundary; offsets count from the first boundary after the header

Nothing in the file is code. The class that uses a section checks its contents.
"""

import json
import mmap
import os
import re
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

import xxhash

from speller.errors import ModelError

FORMAT = 1
MAGIC = b"SPELLER\0"
PREAMBLE = struct.Struct("<8sIIQ")
CACHE_LINE = 64
KIND = re.compile(rb'"kind": "(\w+)"')
SHIPPED = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")


class ModelFile:
    """An open model. Whatever points into its sections must keep a reference to it."""

    def __init__(
        self, data: bytes | memoryview | mmap.mmap, kind: str, name: str, is_shipped: bool = False
    ) -> None:
        """The installer has checked a shipped file, and hashing one would read all its pages."""
        self.kind, self.name, self._is_shipped = kind, name, is_shipped
        self.data = view = memoryview(data)
        if len(view) < PREAMBLE.size or view[: len(MAGIC)] != MAGIC:
            raise ModelError(f"{name} is not a speller {kind} file")
        _, version, header_size, self.checksum = PREAMBLE.unpack_from(view)
        if version > FORMAT:
            raise ModelError(f"{name} has format {version}, from a newer speller: upgrade speller")
        rest = view[PREAMBLE.size :]
        if version != FORMAT or not (is_shipped or xxhash.xxh3_64_intdigest(rest) == self.checksum):
            raise ModelError(f"{name} is cut short or damaged: its checksum does not match")
        with self.reading():
            header = json.loads(bytes(rest[:header_size]))
            if header["kind"] != kind:
                raise ModelError(f"{name} holds a {header['kind']!r} model, not a {kind!r} one")
            self.facts: dict[str, Any] = dict(header["facts"])
            self._sections: dict[str, list[int]] = dict(header["sections"])
        self._body = view[_aligned(PREAMBLE.size + header_size) :]

    def __reduce__(self) -> tuple[Any, ...]:
        """Carries its bytes, since another machine may lack the file."""
        return ModelFile, (bytes(self.data), self.kind, self.name)

    @classmethod
    def open(cls, path: str, kind: str, is_shipped: bool = False) -> ModelFile:
        is_shipped = is_shipped or os.path.dirname(path) == SHIPPED
        try:
            if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
                raise ModelError(f"cannot open the {kind} {path}: it is not an ordinary file")
            with open(path, "rb") as file:
                size = os.fstat(file.fileno()).st_size
                if size < PREAMBLE.size or file.read(len(MAGIC)) != MAGIC:
                    data: bytes | mmap.mmap = b""
                elif is_shipped:  # processes share the pages
                    data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                else:  # a copy, since `cp` over a mapped file would crash whoever reads it next
                    data = mmap.mmap(-1, size)
                    file.seek(0)
                    file.readinto(data)
        except OSError as error:
            raise ModelError(f"cannot open the {kind} {path}: {error.strerror}") from error
        return cls(data, kind, path, is_shipped)

    def section(self, name: str, item_size: int, count: int | None = None) -> memoryview:
        """The bytes of an array, which has `count` items if that is given."""
        with self.reading():
            offset, size = self._sections[name]
            data = self._body[offset : offset + size]
            self.require(offset >= 0 and offset % CACHE_LINE == 0 and len(data) == size, name)
            self.require(size % item_size == 0 and count in (None, size // item_size), name)
        return data

    def has(self, name: str) -> bool:
        return name in self._sections

    def nested(self, name: str, kind: str) -> ModelFile | None:
        """The model file in a section, unless the section is empty."""
        data = self.section(name, 1)
        return ModelFile(data, kind, self.name, self._is_shipped) if len(data) else None

    def require(self, sound: bool, part: str) -> None:
        if not sound:
            raise ModelError(f"{self.name} is damaged: bad {part}")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turns a surprise in the header into a ModelError."""
        try:
            yield
        except ModelError:
            raise
        except (
            ValueError,
            TypeError,
            LookupError,
            OverflowError,
            RecursionError,
            zlib.error,
        ) as error:
            raise ModelError(f"{self.name} is damaged: bad header") from error


@cache
def built_in(kind: str) -> list[str]:
    """The names of the shipped models of that kind."""
    files = map(os.path.splitext, os.listdir(SHIPPED))
    return sorted(name for name, ending in files if ending == f".{kind}")


def is_model_file(path: str) -> bool:
    """Looks only at ordinary files, since reading a pipe would use it up."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    with open(path, "rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def checksum_of(path: str) -> int:
    """As the file states it. Opening the file is what checks that."""
    with open(path, "rb", buffering=0) as file:
        return PREAMBLE.unpack(file.read(PREAMBLE.size))[3]


def kind_in(path: str | os.PathLike[str]) -> str | None:
    """What a model file says that it holds, even if it is damaged further on."""
    if not is_model_file(os.fspath(path)):
        return None
    with open(path, "rb") as file:
        found = KIND.search(file.read(PREAMBLE.size + CACHE_LINE))
    return found[1].decode() if found else None


def locate(name: str | os.PathLike[str], kind: str) -> str:
    """The file of the built-in model of that name, or else the name as a path."""
    if not isinstance(name, str | os.PathLike):
        raise TypeError(f"{kind} must be a name or a path, not {type(name).__name__}")
    if name in built_in(kind):
        return os.path.join(SHIPPED, f"{name}.{kind}")
    return os.fspath(name)


def pack(kind: str, facts: Mapping[str, Any], sections: Mapping[str, bytes | memoryview]) -> bytes:
    """The contents of a model file."""
    places, offset = {}, 0
    parts: list[bytes | memoryview] = []
    for name, data in sections.items():
        size = memoryview(data).nbytes
        places[name] = [offset, size]
        parts += [data, bytes(-size % CACHE_LINE)]
        offset += _aligned(size)
    header = json.dumps({"kind": kind, "facts": facts, "sections": places}).encode()
    parts.insert(0, header.ljust(_aligned(PREAMBLE.size + len(header)) - PREAMBLE.size))
    checksum = xxhash.xxh3_64()
    for part in parts:
        checksum.update(part)
    return b"".join([PREAMBLE.pack(MAGIC, FORMAT, len(header), checksum.intdigest()), *parts])


def _aligned(size: int) -> int:
    return size + -size % CACHE_LINE
