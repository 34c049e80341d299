"""speller correct --interactive: asks about each typo, and saves each file after its last."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator

from speller.cli.outputs import write
from speller.cli.terminal import ERROR, printable, report, shown
from speller.datasets.words import add_to_word_list
from speller.errors import InputError
from speller.files.text import can_hold
from speller.project.bounds import own_file
from speller.project.documents import Document, ReadOptions
from speller.project.pipeline import Piece, process
from speller.project.places import Places
from speller.project.projects import WORD_LIST
from speller.project.spellers import Spellers
from speller.project.summary import Summary
from speller.results import Finding
from speller.text.patch import fold

CHOICES = 5
AROUND = 36  # characters of context on each side
# Anything more could break the table or the markup around it.
WORDS = re.compile(r"[^\W\d_]+(?:[-'’ ][^\W\d_]+)*")
PROMPT = "[y]es, a number, [e]dit, [s]kip, [a]dd to the word list, [q]uit: "


class Review:
    def __init__(self, spellers: Spellers, summary: Summary) -> None:
        self._spellers, self._summary = spellers, summary
        self._added: set[str] = set()
        self._has_quit = False
        self.asked = 0

    def go_through(self, document: Document, pieces: Iterator[Piece]) -> None:
        try:
            write(document, self._as_answered(document, pieces))
        except InputError as error:
            self._summary.fail(f"{document.name}: {error}")
        if self._has_quit:
            sys.exit(ERROR if self._summary.failed else 0)

    def _as_answered(self, document: Document, pieces: Iterator[Piece]) -> Iterator[Piece]:
        places = Places()
        for piece in pieces:
            accepted: list[Finding] = []
            for line, column, finding in places.of(piece):
                start, end, typed, proposed = *finding[:3], finding.replacement or ""
                if self._has_quit or fold(typed) in self._added:
                    continue
                print(f"\n{shown(document.name, 'cyan')}:{line}:{column}")
                print(_in_context(piece.text, start, end))
                if (answer := self._ask(document, piece.encoding, typed, proposed)) != typed:
                    accepted.append(finding._replace(replacement=answer))
            yield piece._replace(findings=accepted)

    def _ask(self, document: Document, encoding: str, typed: str, proposed: str) -> str:
        """What the text should be."""
        others = (suggestion.word for suggestion in document.speller.suggest(typed, CHOICES + 1))
        usable = [w for w in others if w != typed and WORDS.fullmatch(w) and can_hold(encoding, w)]
        words = list(dict.fromkeys([proposed, *usable]))[:CHOICES]
        choices = {str(number): word for number, word in enumerate(words, 1)}
        listed = (f"{n} {shown(w, 'green' if n == '1' else None)}" for n, w in choices.items())
        print(f"  {printable(typed)} → {'   '.join(listed)}")
        self.asked += 1
        while True:
            answer = self._input(PROMPT).lower()
            if self._has_quit or answer in ("q", "quit"):
                self._has_quit = True
                return typed
            if answer in ("", "y", "yes", *choices):
                return choices.get(answer, proposed)
            if answer in ("s", "skip", "n", "no"):
                return typed
            if answer in ("a", "add") and self._add(document, typed):
                return typed
            if answer in ("e", "edit"):
                own = self._input("Replace it with: ")
                if self._has_quit or (WORDS.fullmatch(own) and can_hold(encoding, own)):
                    return own or typed
                print("That must be words, in letters that the file's encoding has.")

    def _add(self, document: Document, word: str) -> bool:
        if " " in word or not WORDS.fullmatch(word):
            print("Only a single plain word can be added.")
            return False
        default = os.path.join(document.project.folder, WORD_LIST)
        path = [*self._spellers.word_lists(document.project), default][0]
        try:
            add_to_word_list(
                own_file(path, document.project.root) if path == default else path, word
            )
        except (InputError, OSError) as error:
            report(f"{path}: {error.strerror}" if isinstance(error, OSError) else str(error))
            return False
        self._added.add(fold(word))
        print(printable(f"Added {word} to {os.path.relpath(path)}."))
        return True

    def _input(self, prompt: str) -> str:
        try:
            return input(prompt).strip()
        except (EOFError, UnicodeError):
            print()
            self._has_quit = True
            return ""


def review(
    documents: list[Document], reading: ReadOptions, summary: Summary, spellers: Spellers
) -> None:
    reviewer = Review(spellers, summary)
    process(documents, reading, summary, reviewer.go_through)
    if summary.checked and not (reviewer.asked or summary.failed):
        print("No typos found.")


def _in_context(text: str, start: int, end: int) -> str:
    before = re.split("[\r\n\ufeff]", text[max(start - AROUND, 0) : start])[-1].lstrip()
    after = re.split("[\r\n]", text[end : end + AROUND])[0]
    before, after = (printable(side.replace("\t", " ")) for side in (before, after))
    marks = " " * len(before) + "^" * len(printable(text[start:end]))
    return f"  {before}{shown(text[start:end], 'red')}{after}\n  {marks}"
