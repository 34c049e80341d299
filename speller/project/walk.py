"""Which files of a folder are read."""

import os
from collections.abc import Callable, Collection, Iterable

from speller.files.kinds import BINARY, CODE, TABLES, kind_of
from speller.files.opening import COMPRESSED
from speller.files.walking import walk
from speller.project.excluding import is_below
from speller.project.projects import Project, Projects
lazy from speller.project.others import is_others_file, is_others_folder

LeavesOut = Callable[[str, bool], bool]  # takes a path, and whether it is a folder
NOT_DOCUMENTS = (None, CODE, BINARY, *TABLES.values())
SHOWN = (".github",)  # hidden, but full of what people read


def files_below(folder: str, projects: Projects) -> list[str]:
    """The files that `speller check FOLDER` reads, in order."""
    return walk_project(folder, lambda path, is_folder: is_passed_by(path, is_folder, projects))


def walk_project(
    folder: str, leaves_out: LeavesOut, on_fault: Callable[[str], object] = lambda fault: None
) -> list[str]:
    return walk(folder, on_fault, leaves_out, shown=SHOWN)


def reached(paths: Iterable[str], leaves_out: LeavesOut) -> set[str]:
    """The absolute paths of those files that a walk of the current folder comes to.

    It is the same walk, along these paths only. A file elsewhere is walked to from its own folder.
    """
    here, wanted, tops = os.getcwd(), set(), set()
    for path in map(os.path.abspath, paths):
        tops.add(top := here if is_below(path, here) else os.path.dirname(path))
        while path != top:
            wanted.add(path)
            path = os.path.dirname(path)

    def is_off_the_way(path: str, is_folder: bool) -> bool:
        return path not in wanted or leaves_out(path, is_folder)

    return {path for top in tops for path in walk_project(top, is_off_the_way)}


def is_passed_by(
    path: str, is_folder: bool, projects: Projects, tables: Collection[str] = ()
) -> bool:
    """Whether a walk leaves it out. With kinds of `tables`, only those are read."""
    project = projects.of(path)
    if is_folder:
        return is_others_folder(path) or project.excludes(path, True)
    kind = kind_in(project, path)
    wanted = kind in tables if tables else kind not in NOT_DOCUMENTS and not COMPRESSED.search(path)
    # What a link leads to is either reached anyway, or outside the folder.
    if not wanted or (os.path.islink(path) and os.path.exists(path)):
        return True
    return is_others_file(path) or project.excludes(path, False)


def kind_in(project: Project, path: str) -> str | None:
    """Like `kind_of`, with the project's own extensions."""
    name = COMPRESSED.sub("", path).lower()
    own = (format for extension, format in project.settings.extensions if name.endswith(extension))
    return next(own, None) or kind_of(path)
