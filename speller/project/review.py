"""Keeps a person's answers about each finding, saves them file by file, and can take them back."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from speller.errors import InputError
from speller.files.opening import version_of
from speller.files.saving import save
from speller.project import writing
from speller.project.answers import add_word
from speller.project.documents import Document
from speller.project.pipeline import Piece
from speller.project.places import Located, Places
from speller.project.summary import Summary
from speller.results import TYPO, Finding
from speller.text.patch import fold, patch


class Question(NamedTuple):
    file: int
    piece: Piece
    found: Located


class Answer(NamedTuple):
    question: int
    text: str  # what the finding should be
    for_all: bool
    word_list: tuple[str, bytes | None] | None  # that it added to, as it was before


class File:
    def __init__(self, document: Document, pieces: list[Piece], questions: range) -> None:
        self.document, self.pieces, self.questions = document, pieces, questions
        self.saved: list[Piece] | None = None  # with the changes that were made


class Review:
    """`on_save` is told each document that is changed, and how many fixes it got."""

    def __init__(self, summary: Summary, on_save: Callable[[Document, int], object]) -> None:
        self._summary, self._on_save = summary, on_save
        self.files: list[File] = []
        self._questions: list[Question] = []
        self._texts: list[str] = []  # for each question that is settled
        self._answers: list[Answer] = []
        self._for_all: dict[str, str] = {}
        self._skipped: set[str] = set()

    def add(self, document: Document, pieces: Iterable[Piece]) -> None:
        pieces, places, first = list(pieces), Places(document.path), len(self._questions)
        self._questions += [
            Question(len(self.files), piece, found)
            for piece in pieces
            for found in places.of(piece.text, piece.findings)
        ]
        if len(self._questions) > first:
            self.files.append(File(document, pieces, range(first, len(self._questions))))

    def next_question(self) -> Question | None:
        """The first that no answer covers. Each file that is finished is saved."""
        for question in (self._questions[n] for n in range(len(self._texts), len(self._questions))):
            finding = question.found.finding
            if fold(finding.original) in self._skipped:
                self._settle(finding.original)
            elif finding.original in self._for_all and not finding.reason:
                fix = self._for_all[finding.original]
                if not question.piece.can_hold(fix):
                    return question
                self._settle(fix)
            else:
                return question
        return None

    def answer(self, text: str, for_all: bool = False) -> None:
        self._take(Answer(len(self._texts), text, for_all, None))

    def add_word(self, path: str) -> None:
        """Skips every use of the word, and puts it in that word list."""
        word = self._questions[len(self._texts)].found.finding.original
        before = None
        with suppress(OSError):  # adding to it reports any fault
            before = Path(path).read_bytes()
        add_word(word, path)
        self._take(Answer(len(self._texts), word, True, (path, before)))

    def undo(self) -> bool:
        """Takes back the last answer and all that followed from it. False if there is none."""
        if not self._answers:
            return False
        answer = self._answers.pop()
        del self._texts[answer.question :]
        self._gather()
        if answer.word_list:
            path, before = answer.word_list
            try:
                os.unlink(path) if before is None else save(path, before)
            except OSError as error:
                self._summary.fail(f"{path}: {error.strerror}")
        for file in self.files[self._questions[answer.question].file :]:
            self._restore(file)
        return True

    def stop(self) -> None:
        """Saves the answers so far to the file that is under way."""
        if len(self._texts) < len(self._questions):
            self._save(self.files[self._questions[len(self._texts)].file])

    def _take(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._gather()
        self._settle(answer.text)

    def _gather(self) -> None:
        pairs = [
            (self._questions[answer.question].found.finding.original, answer.text)
            for answer in self._answers
            if answer.for_all
        ]
        self._for_all = {typed: text for typed, text in pairs if text != typed}
        self._skipped = {fold(typed) for typed, text in pairs if text == typed}

    def _settle(self, text: str) -> None:
        file = self.files[self._questions[len(self._texts)].file]
        self._texts.append(text)
        if len(self._texts) == file.questions.stop:
            self._save(file)

    def _save(self, file: File) -> None:
        texts = iter(self._texts[file.questions.start : file.questions.stop])
        pieces = [
            piece._replace(
                findings=[
                    finding._replace(replacement=text, level=TYPO)
                    for finding, text in zip(piece.findings, texts, strict=False)
                    if text != finding.original
                ]
            )
            for piece in file.pieces
        ]
        if fixed := self._write(file, pieces):
            file.saved = pieces
            self._on_save(file.document, fixed)

    def _restore(self, file: File) -> None:
        pieces = []
        for piece in file.saved or ():
            fixed = patch(piece.text, piece.changes)
            back = [Finding(0, len(fixed), fixed, piece.text, 1.0)]
            pieces.append(piece._replace(text=fixed, findings=back))
        if self._write(file, pieces):
            file.saved = None

    def _write(self, file: File, pieces: list[Piece]) -> int:
        try:
            fixed = writing.write(file.document, iter(pieces))
        except InputError as error:
            self._summary.fail(f"{file.document.name}: {error}")
            return 0
        if fixed:
            file.document = file.document._replace(version=version_of(file.document.path))
        return fixed
