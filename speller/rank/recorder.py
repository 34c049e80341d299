"""Notes what was decided, without the GIL, and afterwards makes Python's records of it."""

from typing import Final

import cython

from speller.rank.style import Style
from speller.rank.verdict import PROTECTIONS, Hypothesis, Verdict
from speller.results import DOUBT, TYPO, Finding

if not cython.compiled:
    from speller.core.records import (
        AMERICAN,
        BRITISH,
        EITHER_SIDE,
        FIX,
        RECASE,
        RESPELLED,
        SUGGESTED,
        TERMS,
        UNDOUBLED,
        Array,
        Outcome,
        Spelling,
    )
    from speller.rank.judge import Judge
    from speller.rank.passage import tokens_replaced
    from speller.rank.ranker import is_offensive
    from speller.text.characters import place_of, written
    from speller.text.patch import restyle, undoubled

STANDS_OUT: Final = 0.4  # a doubt's replacement has this share of the chance that it is wrong


class Recorder:
    outcomes: Array[Outcome]

    def __init__(self, judge: Judge, style: Style) -> None:
        self.judge = judge
        self.ranker, self.passage = self.judge.ranker, self.judge.ranker.passage
        self.forms, self.variants, self.dialect = style
        self.count, self.reports = 0, False

    def add(self, text: int, i: int, action: int) -> None:
        """What the judge has just decided of token i."""
        chosen = self.ranker.candidates + self.judge.choice
        outcome = self._next(text, i, action, tokens_replaced(chosen))
        self.ranker.proposals.spell_out(i, chosen, outcome.spellings + 0)
        outcome.probability = self.judge.likeliest if action == FIX else 1 - self.judge.right
        outcome.stands_out = self.judge.likeliest > STANDS_OUT * (1 - self.judge.right)
        outcome.varies, outcome.undoubles = (
            self._is_for_other_dialect(i),
            chosen.origin == UNDOUBLED,
        )
        last = self.judge.posteriors[self.judge.choice]
        while self.reports and outcome.count < SUGGESTED:
            best, found = 0.0, 0
            for c in range(1, self.ranker.count):
                rival = self.ranker.candidates + c
                fits = tokens_replaced(rival) == tokens_replaced(chosen) and not is_offensive(rival)
                if fits and best < self.judge.posteriors[c] < last:
                    best, found = self.judge.posteriors[c], c
            if not found:
                break
            self.ranker.proposals.spell_out(
                i, self.ranker.candidates + found, outcome.spellings + outcome.count
            )
            outcome.count, last = outcome.count + 1, best

    def add_as_typed(self, text: int, i: int, action: int) -> None:
        """A right word, to FIX by the dialect that is enforced or to RECASE by a word list."""
        outcome = self._next(text, i, action, 1)
        outcome.spellings[0] = self.passage.tokens[i].spelling
        outcome.probability, outcome.varies, outcome.undoubles = 1, action == FIX, False

    def finding(self, n: int, text: str) -> Finding | None:
        outcome = self.outcomes + n
        start, end = outcome.start, outcome.end
        original = text[start:end]
        if outcome.action == RECASE:
            form = self.forms.get(written(outcome.spellings + 0), original)
            doubt = Finding(
                start, end, original, form, 1.0, DOUBT, (form,), "a word list has it so"
            )
            return (
                None if original.replace("’", "'") in (form, form[:1].upper() + form[1:]) else doubt
            )
        best = self._written(outcome.spellings + 0, original, outcome.varies, outcome.curly)
        words: tuple[str, ...] = (best,)
        for other in range(1, outcome.count):
            word = self._written(outcome.spellings + other, original, False, outcome.curly)
            words += (word,) * (word != best)
        is_fix = outcome.action == FIX
        replacement = best if is_fix or outcome.stands_out else None
        fields = (
            start,
            end,
            original,
            replacement,
            outcome.probability,
            TYPO if is_fix else DOUBT,
            words,
            None,
        )
        found = tuple.__new__(Finding, fields)  # four times quicker than a call
        if outcome.undoubles:
            found = undoubled(found, text)
            return found if self.reports or found.level == TYPO else None
        return found

    def verdict(self, i: int, choice: int) -> Verdict:
        """Of the token that has just been judged or, with a `choice` of -1, of a protected one."""
        token, status = self.passage.tokens + i, self.passage.typed[i].status
        passage = self.passage.start, self.passage.scanner.position
        if choice < 0:
            word = self.passage.scanner.text.cut(token.start, token.end)
            typed = Hypothesis(token.start, token.end, word, 1.0, 0.0, 0.0, False, [], word, 1)
            return Verdict([typed], 0, 0.0, [], status, passage, PROTECTIONS[token.protected])
        hypotheses = [self._hypothesis(i, c) for c in range(self.ranker.count)]
        features = [self.judge.features.values[k] for k in range(self.judge.features.count)]
        return Verdict(
            hypotheses,
            choice,
            self.judge.evidence,
            features,
            status,
            passage,
            None,
            self.judge.rough,
        )

    def _hypothesis(self, i: int, c: int) -> Hypothesis:
        candidate, score = self.ranker.candidates + c, self.ranker.scores + c
        replaces = tokens_replaced(candidate)
        start, end = self.passage.tokens[i].start, self.passage.tokens[i + replaces - 1].end
        meant = cython.declare(Spelling)
        self.ranker.proposals.spell_out(i, candidate, cython.address(meant))
        word = self.passage.scanner.text.cut(start, end)
        if c:
            word = self._written(cython.address(meant), word, False, self.passage.scanner.curly)
        return Hypothesis(
            start,
            end,
            word,
            self.judge.posteriors[c],
            score.log_prior + (0 if c else self.judge.evidence),
            score.log_likelihood,
            c > 0 and is_offensive(candidate),
            [score.terms[term] for term in range(TERMS)],
            written(cython.address(meant)),
            replaces,
        )

    def _next(self, text: int, i: int, action: int, tokens: int) -> Outcome:
        outcome = self.outcomes + self.count
        self.count += 1
        outcome.text, outcome.action, outcome.count = text, action, 1
        outcome.start, outcome.end = (
            self.passage.tokens[i].start,
            self.passage.tokens[i + tokens - 1].end,
        )
        outcome.curly = self.passage.scanner.curly
        return outcome

    def _is_for_other_dialect(self, i: int) -> bool:
        """Whether the chosen word is spelled as the document, or the user, would not spell it."""
        chosen, typed = self.ranker.candidates + self.judge.choice, self.passage.tokens + i
        traits = (
            self.passage.model.traits.get(chosen.first.key) if chosen.origin == RESPELLED else 0
        )
        if not traits & (AMERICAN | BRITISH):
            return False
        has_z = place_of(ord("z"), typed.spelling.letters, typed.spelling.length) >= 0
        if traits & EITHER_SIDE and has_z and not self.dialect:
            return False
        dialect = self.dialect or self.ranker.witness.dialect()
        for near in range(0 if self.ranker.witness.is_counted else self.passage.count):  # in a pipe
            found = self.passage.model.traits.get(self.passage.typed[near].key)
            if not (dialect or found & EITHER_SIDE):
                dialect = found & (AMERICAN | BRITISH)
        return dialect != 0 and not traits & dialect

    def _written(self, spelling: Spelling, original: str, varies: bool, curly: bool) -> str:
        word = written(spelling)
        if varies:
            word = self.variants().get(word, word)
        return restyle(self.forms.get(word, word), original, curly)
