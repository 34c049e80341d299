"""What the rest of a document and its project say of a word, leaving out the use being judged."""

from typing import Final

import cython

if not cython.compiled:
    from math import exp, log

    from speller.core.records import DOCUMENT, PROJECT, Score, Survey, Uses, View, Word
    from speller.prior.census import MOST, Census
    from speller.prior.lexicon import lean_of
    from speller.prior.model import Model

# A language model's, by where each word starts, and then by each candidate's spelling and the
# number of words that it replaces. The numbers are those of an Opinion.
Opinions = dict[int, dict[tuple[str, int], tuple[float, float, float]]]

# How many words of each the prior before it is worth. The terms' fitted weights allow for these.
PROJECT_CONCENTRATION: Final = 100_000.0
DOCUMENT_CONCENTRATION: Final = 3_000.0
FEW_WORDS: Final = 12  # a text this short shows half of its genre


class Evidence:
    opinions: Opinions | None

    def __init__(
        self,
        prose: Census | None = None,
        source: Census | None = None,
        project: Census | None = None,
        is_in_project: bool = True,
        offset: int = 0,
        is_code: bool = False,
    ) -> None:
        """`prose` is that of the whole, where a text is a piece at `offset`; by default it is the
        text's own. `source` has the markup and code too. `project` may include the document.
        """
        self.given, self.source, self.project = prose, source, project
        self.is_in_project, self.offset, self.is_code = is_in_project, offset, is_code
        self.opinions = None

    def with_opinions(self, opinions: Opinions) -> Evidence:
        advised = Evidence(
            self.given, self.source, self.project, self.is_in_project, self.offset, self.is_code
        )
        advised.opinions = opinions
        return advised


class Witness:
    """One decoder's view of the evidence. It counts a text only when a word there is in doubt."""

    view: View
    prose: Census
    last_project: Census | None
    surveyed: Survey
    of_project: Survey

    def __init__(self, model: Model) -> None:
        self.model, self.own = model, Census()
        self.use(Evidence())

    def use(self, evidence: Evidence) -> None:
        self.evidence, self.project, self.is_own = (
            evidence,
            evidence.project,
            evidence.given is None,
        )
        if self.project is not None and self.project is not self.last_project:
            self.last_project = self.project
            self.project.survey(self.model, cython.address(self.of_project))
        prose = self.own if evidence.given is None else evidence.given
        if prose is not self.prose:  # the pieces of a long text share theirs
            self.prose, self.known_dialect, self.is_surveyed = prose, -1, False
        self.source = self.prose if evidence.source is None else evidence.source

    def start(self, view: View) -> None:
        self.view, self.is_due = view, self.is_own
        if self.is_own:
            self.known_dialect, self.is_surveyed = -1, False

    def prepare(self, start: int, end: int) -> int:
        """Before any question about the token there."""
        if self.is_due:
            self.is_due = False
            if end - start < self.view.length:
                self.own.clear(min(self.view.length, MOST))
                self.own.count(self.view)
                self.own.finish()
            elif self.own.words:
                self.own.clear(0)
        self.is_counted = self.evidence.offset + start < self.prose.length
        return 0

    def uses_of(self, key: int, is_typed: bool, uses: Uses) -> None:
        prose, source = self.prose.usage(key), self.source.usage(key)
        own = is_typed and self.is_counted
        uses.in_prose = max(0.0 + prose.uses - prose.in_code - own, 0)
        uses.in_code = max(0.0 + source.uses - prose.uses, 0) + prose.in_code
        uses.capitals, uses.in_project, uses.files = prose.capitals, 0, 0
        if self.project is not None:
            project = self.project.usage(key)
            here = max(source.uses, 1 if is_typed else 0) if self.evidence.is_in_project else 0
            uses.in_project = max(0.0 + project.uses - here, 0)
            uses.files = project.files - min(here, 1) if uses.in_project else 0

    def pair_uses(self, first: int, second: int, is_typed: bool) -> int:
        """In the document and the project together, up to about 15.

        One use of the typed pair is left out in a pipe too, where it may be a copy of this line.
        """
        found = self.prose.pair_uses(first, second) - is_typed
        if self.project is not None:
            own = is_typed and self.evidence.is_in_project
            found = max(found, self.project.pair_uses(first, second) - own)
        return max(found, 0)

    def project_words(self) -> int:
        if self.project is None:
            return 0
        return max(self.project.words - self.source.words * self.evidence.is_in_project, 0)

    def lean(self, typed: int) -> float:
        """How technical the document's words are, on average, leaving out one use of `typed`."""
        own = lean_of(self.model.technical, typed) if self.is_counted else 0
        return (self.survey().lean - own) / (self.prose.words + FEW_WORDS)

    def add_terms(self, word: Word, is_typed: bool, sign: int, score: Score) -> None:
        """Two Dirichlet updates in turn. Each term is ln of the posterior over what came before."""
        uses = cython.declare(Uses)
        self.uses_of(word.key, is_typed, cython.address(uses))
        before = max(exp(word.log_probability), 1e-30)
        in_project = (uses.in_project + PROJECT_CONCENTRATION * before) / (
            self.project_words() + PROJECT_CONCENTRATION
        )
        in_document = (uses.in_prose + uses.in_code + DOCUMENT_CONCENTRATION * in_project) / (
            self.source.words + DOCUMENT_CONCENTRATION
        )
        if self.project is not None:
            score.terms[PROJECT] += sign * log(in_project / before)
        score.terms[DOCUMENT] += sign * log(in_document / in_project)

    def dialect(self) -> int:
        if self.known_dialect < 0:
            self.known_dialect = self.prose.dialect(self.model.traits)
        return self.known_dialect

    def survey(self) -> Survey:
        if not self.is_surveyed:
            self.prose.survey(self.model, cython.address(self.surveyed))
            self.is_surveyed = True
        return cython.address(self.surveyed)
