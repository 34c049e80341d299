"""Finds the priors that other packages bring, such as those of other languages.

A package names each in the entry point group `speller.priors`, as NAME = "its_module". The file
NAME.prior lies in that module's folder.
"""

import os
import re
from functools import cache
lazy from importlib.metadata import entry_points
lazy from importlib.util import find_spec

GROUP = "speller.priors"
NAME = re.compile(r"[a-z][a-z0-9_-]{1,30}")
OFFERED = {"de": "German", "es": "Spanish", "fr": "French", "ru": "Russian"}


@cache
def installed() -> dict[str, str]:
    """Each one's file, by its name. Nothing is imported from the packages."""
    found = {}
    for point in entry_points(group=GROUP):
        spec = find_spec(point.module.partition(".")[0])
        for folder in (spec and spec.submodule_search_locations) or ():
            path = os.path.join(folder, *point.module.split(".")[1:], f"{point.name}.prior")
            if os.path.isfile(path):
                found[point.name] = path
    return found


def is_installed(name: object) -> bool:
    """A path is told by its look, since listing the packages takes longer than correcting."""
    return isinstance(name, str) and NAME.fullmatch(name) is not None and name in installed()


def how_to_install(name: object) -> str | None:
    """For one of the project's own languages that is not installed."""
    if (
        not isinstance(name, str)
        or name not in OFFERED
        or is_installed(name)
        or os.path.exists(name)
    ):
        return None
    return (
        f"the prior {name} ({OFFERED[name]}) is not installed:"
        f" run `pip install ./corpora/{name}` in a checkout of speller"
    )
