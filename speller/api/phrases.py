"""Suggestions for a phrase of prose, from the verdicts on each of its words."""

from heapq import nlargest

from speller.rank.verdict import Hypothesis, Verdict
from speller.results import Suggestion

KEPT = 64


def whole_phrases(text: str, verdicts: list[Verdict], corrected: str) -> list[Suggestion]:
    """Each word is judged beside its neighbours, so a phrase's probability is the product.

    What `correct` changes the phrase to comes first.
    """
    beam = [(Suggestion("", 1.0, 0.0, 0.0), 0)]
    for verdict in verdicts:
        options = [each for each in verdict.hypotheses if not each.offensive]
        grown = []
        for phrase, done in beam:
            if done > options[0].start:  # a join has taken this word in
                grown.append((phrase, done))
            else:
                grown += [
                    (_with(phrase, text[done : each.start], each), each.end) for each in options
                ]
        beam = nlargest(KEPT, grown, key=lambda pair: pair[0].probability)
    phrases: dict[str, Suggestion] = {}
    for phrase, done in beam:
        phrases.setdefault(
            phrase.word + text[done:], phrase._replace(word=phrase.word + text[done:])
        )
    if corrected != text and corrected not in phrases:  # as where the dialect respells a fix
        likeliest = next((each for each in phrases if each != text), text)
        phrases[corrected] = phrases.pop(likeliest)._replace(word=corrected)
    return sorted(phrases.values(), key=lambda s: (not s.word == corrected != text, -s.probability))


def _with(phrase: Suggestion, gap: str, word: Hypothesis) -> Suggestion:
    return Suggestion(
        phrase.word + gap + word.word,
        phrase.probability * word.probability,
        phrase.log_prior + word.log_prior,
        phrase.log_likelihood + word.log_likelihood,
    )
