"""Writes a file so that a reader, a crash or a full disk finds the old one or the new one."""

from __future__ import annotations

import os
import shutil
from contextlib import AbstractContextManager, suppress


def save(path: str | os.PathLike[str], data: bytes | memoryview) -> None:
    """Keeps an existing file's mode, and writes through a symbolic link."""
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise OSError(0, "not an ordinary file", os.fspath(path))
    partial = _beside(target, f"{os.urandom(4).hex()}.partial")
    try:
        with open(partial, "xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
    finally:
        with suppress(OSError):
            os.unlink(partial)


def locked(path: str) -> AbstractContextManager[object]:
    """Makes other processes that update the same file wait. A killed process lets go."""
    from filelock import FileLock

    return FileLock(_beside(os.path.realpath(path), "lock"))


def _beside(path: str, ending: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.{ending}")
