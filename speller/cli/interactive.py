"""speller correct --interactive: asks about each typo and doubt."""

import re
import sys
from collections.abc import Iterator

from speller.cli.outputs import say_fixed
from speller.cli.terminal import ERROR, printable, report, shown
from speller.errors import InputError
from speller.files.opening import relative
from speller.project.answers import WORDS, can_be_replaced, fixes_for, word_list_for
from speller.project.documents import Document, ReadOptions
from speller.project.pipeline import Piece, process
from speller.project.review import Question, Review
from speller.project.spellers import Spellers
from speller.project.summary import Summary
from speller.results import TYPO

PROMPT = (
    "[y]es, a number, [e]dit, [r]eplace all, [s]kip, s[k]ip all,"
    " [a]dd to the word list, [u]ndo, [q]uit: "
)
IN_FULL = {"yes": "y", "edit": "e", "skip": "s", "n": "s", "no": "s", "add": "a", "undo": "u"}
IN_FULL |= {"quit": "q", "replaceall": "r", "skipall": "k"}


class Prompter:
    def __init__(self, spellers: Spellers, summary: Summary) -> None:
        self._spellers, self._summary = spellers, summary
        self.review = Review(summary, say_fixed)

    def go_through(self, document: Document, pieces: Iterator[Piece]) -> None:
        self.review.add(document, pieces)
        try:
            while question := self.review.next_question():
                self._ask(question)
        except EOFError, UnicodeError:
            print()
            self._quit()

    def _ask(self, question: Question) -> None:
        finding = question.found.finding
        fixes = list(filter(question.piece.can_hold, fixes_for(finding)))
        _show(question, fixes)
        replies = {f"{r}{n}": fix for n, fix in enumerate(fixes, 1) for r in ("", "r")}
        replies |= dict.fromkeys("yr", fixes[0]) if fixes else {}
        replies |= dict.fromkeys("sk", finding.original)
        while True:
            reply = re.sub(r"[\s-]", "", input(PROMPT).lower())
            reply = IN_FULL.get(reply, reply) or ("y" if finding.level == TYPO else "s")
            if reply in replies:
                return self.review.answer(replies[reply], for_all=reply[0] in "rk")
            if reply == "q":
                self._quit()
            acts = {"e": self._edit, "a": self._add, "u": self._undo}
            if reply in acts and acts[reply](question):
                return None

    def _edit(self, question: Question) -> bool:
        if not can_be_replaced(question.found.finding):
            print("That would break the markup: change it in an editor.")
            return False
        own = input("Replace it with: ").strip()
        if not (WORDS.fullmatch(own) and question.piece.can_hold(own)):
            print("That must be words, in letters that the file's encoding has.")
            return False
        self.review.answer(own)
        return True

    def _add(self, question: Question) -> bool:
        try:
            path = word_list_for(self.review.files[question.file].document.project, self._spellers)
            self.review.add_word(path)
        except InputError as error:
            report(str(error))
            return False
        print(printable(f"Added {question.found.finding.original} to {relative(path)}."))
        return True

    def _undo(self, question: Question) -> bool:
        if not (undone := self.review.undo()):
            print("There is nothing to undo.")
        return undone

    def _quit(self) -> None:
        self.review.stop()
        sys.exit(ERROR if self._summary.failed else 0)


def review(
    documents: list[Document], reading: ReadOptions, summary: Summary, spellers: Spellers
) -> None:
    prompter = Prompter(spellers, summary)
    process(documents, reading, summary, prompter.go_through, doubts=True)
    if summary.checked and not (prompter.review.files or summary.failed):
        print("No typos found.")


def _show(question: Question, fixes: list[str]) -> None:
    path, line, column, finding, before, after, _ = question.found
    before, after = (printable(side.replace("\t", " ")) for side in (before.lstrip(), after))
    typed, is_typo = printable(finding.original), finding.level == TYPO
    listed = (f"{n} {shown(fix, 'green' if n == 1 else None)}" for n, fix in enumerate(fixes, 1))
    print(f"\n{shown(path, 'cyan')}:{line}:{column}")
    print(f"  {before}{shown(typed, 'red' if is_typo else 'yellow')}{after}")
    print(f"  {' ' * len(before)}{'^' * len(typed)}")
    print(f"  {typed} → {'   '.join(listed) or 'no suggestion'}")
    if not is_typo:
        print(f"  A doubt{f': {finding.reason}' * bool(finding.reason)}. Enter skips it.")
