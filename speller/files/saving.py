"""Writes a file so that a reader, a crash or a full disk finds the old one or the new one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import BinaryIO

lazy from filelock import FileLock

from speller.core.store import kind_in


def save(path: str | os.PathLike[str], data: bytes | memoryview) -> None:
    with replacing(path) as file:
        file.write(data)


def save_model(path: str | os.PathLike[str], kind: str, data: bytes | memoryview) -> None:
    """Waits for any update that is under way, which would otherwise overwrite this file."""
    check_replaceable(path, kind)
    with locked(path) if os.path.isfile(path) else nullcontext():
        save(path, data)


def check_replaceable(path: str | os.PathLike[str], kind: str) -> None:
    """Raises OSError if the file is read-only, or holds a model of another kind."""
    if os.path.isfile(path):
        if is_read_only(os.fspath(path)):
            raise OSError(0, "it is read-only", os.fspath(path))
        if (held := kind_in(path)) not in (None, kind):
            raise OSError(0, f"it holds a {held}, which a {kind} would destroy", os.fspath(path))


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A new file, which takes the path's place only if the block ends well.

    It keeps an existing file's mode and owner, and writes through a symbolic link.
    """
    target = os.path.realpath(path)
    exists = os.path.exists(target)
    if exists and not os.path.isfile(target):
        raise OSError(0, "not an ordinary file", os.fspath(path))
    if exists and is_read_only(target):
        raise OSError(0, "it is read-only", os.fspath(path))
    partial = os.path.join(os.path.dirname(target), f".speller-{os.urandom(4).hex()}.partial")
    mode = 0o600 if exists else 0o666  # a private file's text is never open to others
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            if exists:
                _copy_access(target, partial)
            os.fsync(file.fileno())
        os.replace(partial, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
    finally:
        with suppress(OSError):
            os.unlink(partial)


def is_read_only(path: str) -> bool:
    """Root may write anything, but a file with no write bits is still meant to be left alone."""
    return not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222)


def locked(path: str | os.PathLike[str]) -> AbstractContextManager[object]:
    """Makes other processes that update the same file wait. A killed process lets go."""
    folder, name = os.path.split(os.path.realpath(path))
    return FileLock(os.path.join(folder, f".{name}.lock"), is_singleton=True)  # so that it nests


def _copy_access(source: str, target: str) -> None:
    if os.name == "posix":
        facts = os.stat(source)
        for owner, group in (-1, facts.st_gid), (facts.st_uid, -1):
            with suppress(OSError):  # only root may give a file away
                os.chown(target, owner, group)
    shutil.copystat(source, target)  # access lists and other attributes too
    os.utime(target)
