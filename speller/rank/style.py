"""How a word that has been chosen is to be written."""

from collections.abc import Callable
from typing import NamedTuple

from speller.core.records import AMERICAN, BRITISH

DIALECTS = {None: 0, "us": AMERICAN, "gb": BRITISH}


class Style(NamedTuple):
    forms: dict[str, str]  # the usual case of words that have capitals
    variants: Callable[[], dict[str, str]] = dict  # each dialect's spelling of the other's words
    dialect: int = 0  # to enforce
