"""Recognises what a project holds but does not write: licences, credits, and others' packages."""

import os
import re

from speller.files.walking import is_repository, repository_of

VENDORED = re.compile(
    r"_?(vendor|vendored|vendors|third[-_]?party|3rd[-_]?party|extern|cextern)"
    r"|node_modules|bower_components|site-packages|licen[cs]es",
    re.IGNORECASE,
)
DOCUMENT = r"(\.(txt|md|markdown|rst|adoc|html?|tex))?"
LICENCE_OR_CREDITS = re.compile(
    # In capitals, with anything around it. In lower case, "license-keys.md" is just a page.
    r"(?-i:(.*[-_.])?(LICEN[CS]ES?|COPYING|COPYRIGHT)([-_.].*)?)"
    r"|(un)?licen[cs]es?(\.\w+)?|copying|copyright|legalcode|third[-_]?party[-_]?notices"
    r"|(cc[-_]?(by|0)|[al]?gpl|gfdl|mpl|ofl|bsd|apache)([-_]?(nc|nd|sa|only|or-later|clause|v?[\d.]+))*"
    r"|notices?|patents|authors|contributors|maintainers|credits|thanks|(code)?owners|citation",
    re.IGNORECASE,
)
# A line of pip's: a name, perhaps with extras, a version and a marker; or an option.
REQUIREMENT = re.compile(r"(-.*|[\w.-]+(\[.*\])? *(?P<version>([<>=!~]=|[<>@;]).*)?)? *(#.*|\\)?")
HEAD = 4096  # bytes


def is_others_folder(path: str) -> bool:
    """Vendored or installed packages, and submodules."""
    if VENDORED.fullmatch(os.path.basename(path)) or os.path.exists(
        os.path.join(path, "pyvenv.cfg")
    ):
        return True
    parent = os.path.dirname(os.path.abspath(path))
    return is_repository(path) and repository_of(parent) is not None


def is_others_file(path: str) -> bool:
    """A licence, a list of people, or a list of packages under any name."""
    stem = re.sub(f"{DOCUMENT}$", "", os.path.basename(path), count=1, flags=re.IGNORECASE)
    if LICENCE_OR_CREDITS.fullmatch(stem):
        return True
    return path.lower().endswith(".txt") and _lists_packages(path)


def _lists_packages(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            head = file.read(HEAD)
    except OSError:
        return False  # reading it will report that
    lines = head.decode("ascii", "ignore").replace("\0", "").splitlines()
    found = [
        REQUIREMENT.fullmatch(line.strip()) for line in lines[: -1 if len(head) == HEAD else None]
    ]
    filed = re.search("requirements|constraints|deps|dependencies", path, re.IGNORECASE)
    return all(found) and bool(filed or any(line and line["version"] for line in found))
