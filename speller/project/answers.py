"""What a person may do about a finding, at a prompt or in an editor."""

import os
import re

from speller.errors import InputError
from speller.project.bounds import own_file
from speller.project.projects import WORD_LIST, Project
from speller.project.spellers import Spellers
from speller.results import TYPO, Finding
lazy from speller.datasets.words import add_to_word_list

CHOICES = 5
# Anything more could break the table or the markup around it.
WORDS = re.compile(r"[^\W\d_]+(?:[-'’ ][^\W\d_]+)*")


def fixes_for(finding: Finding) -> list[str]:
    """Best first. There is none for a word that is split across markup."""
    others = [finding.replacement or "", *finding.suggestions]
    fixes = [finding.replacement or ""] * (finding.level == TYPO)
    fixes += filter(WORDS.fullmatch, others if can_be_replaced(finding) else ())
    return [fix for fix in dict.fromkeys(fixes) if fix != finding.original][:CHOICES]


def can_be_replaced(finding: Finding) -> bool:
    return bool(finding.replacement or not finding.reason or WORDS.fullmatch(finding.original))


def is_one_word(text: str) -> bool:
    return " " not in text and WORDS.fullmatch(text) is not None


def word_list_for(project: Project, spellers: Spellers) -> str:
    """The first list in use, or else a new one at the top of the project."""
    for path in spellers.word_lists(project):
        return path
    return own_file(os.path.join(project.folder, WORD_LIST), project.root)


def add_word(word: str, path: str) -> None:
    if not is_one_word(word):
        raise InputError("only a single plain word can be added")
    try:
        add_to_word_list(path, word)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
