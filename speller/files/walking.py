"""Lists the files in a folder, leaving out what git would."""

import os
import re
from collections.abc import Callable, Collection, Iterator

lazy from rignore import Walker

IO_FAULT = re.compile(r"IO error for operation on (.*?)(?: \(os error \d+\))?$")


def walk(
    top: str,
    on_fault: Callable[[str], object],
    leaves_out: Callable[[str, bool], bool] = lambda path, is_folder: False,
    as_git: bool = True,
    shown: Collection[str] = (),
) -> list[str]:
    """The files below `top` in a fixed order, without hidden ones, pipes or devices.

    `leaves_out(path, is_folder)` is asked about each of the rest. `as_git` applies git's ignore
    rules, and outside a repository those of .gitignore files. The hidden names in `shown` are
    taken like any other.
    """

    def is_left_out(entry: os.PathLike[str]) -> bool:
        path = os.fspath(entry)
        name = os.path.basename(path)
        if name.startswith(".") and name not in shown:  # the library lets "!*.md" bring these back
            return True
        if not os.path.isfile(path):
            if os.path.isdir(path) and not os.path.islink(path):
                return leaves_out(path, True) or not has_sound_rules(path)
            if os.path.exists(path):  # a pipe or a device
                return True
        if not leaves_out(path, False):
            found.append(path)  # a broken link too, which is worth a report
        return True

    def asked(entry: os.PathLike[str]) -> bool:
        try:
            return bool(raised) or is_left_out(entry)
        except Exception as error:  # the library would only print it, and walk on
            raised.append(error)
            return True

    def has_sound_rules(folder: str) -> bool:
        rules = os.path.join(folder, ".gitignore")
        if as_git and os.path.exists(rules) and not os.path.isfile(rules):  # it might never end
            on_fault(f"{rules} is not an ordinary file")
            return False
        return True

    found: list[str] = []
    raised: list[Exception] = []
    above = list(folders_up_from(os.path.abspath(top)))
    in_repository = is_repository(above[-1])
    if not all(map(has_sound_rules, above)):
        return []
    walker = Walker(
        top,  # type: ignore[arg-type]
        ignore_hidden=False,
        read_ignore_files=False,
        read_git_ignore=as_git,
        read_git_exclude=as_git,
        read_global_git_ignore=as_git and in_repository,
        read_parents_ignores=in_repository or os.getcwd() in above[1:],
        require_git=in_repository,
        should_exclude_entry=asked,
    )
    while True:
        try:
            next(walker)
        except StopIteration:
            if raised:
                raise raised[0] from None
            return sorted(found, key=lambda path: (os.path.dirname(path).split(os.sep), path))
        except OSError as error:
            if fault := IO_FAULT.search(str(error)):  # git too passes over a malformed pattern
                on_fault(fault[1])


def folders_up_from(folder: str) -> Iterator[str]:
    """The folder and those above it, as far as the top of its repository."""
    yield folder
    while not is_repository(folder) and folder != (folder := os.path.dirname(folder)):
        yield folder


def repository_of(folder: str) -> str | None:
    return next(filter(is_repository, folders_up_from(folder)), None)


def is_repository(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, ".git"))
