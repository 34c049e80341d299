"""The equation. speller chooses the c with the largest P(w|c) · P(c|context):

    score(c)  =  ln P(w|c)  +  ln P(c|context)

    ln P(w|c)        is the channel's answer. For the word as typed it is zero.
    ln P(c|context)  =  Σ weight(term) · term(c), up to a constant that all the candidates share.

Each term is set once, by the module named beside it. The weights are in the decision's file.
"""

import cython

if not cython.compiled:
    from speller.core.records import TERMS, Array, Score

# In the order of their numbers in core/records.pxd.
TERM_NAMES = (
    "frequency",  # ranker: ln P(c), under the corpus in use
    "trigrams",  # ranker: how much likelier the two words on each side make c, in English
    "cloze",  # surroundings: the same by a network, which knows kinds of words
    "article",  # articles: "a" before a vowel's sound, or "an" before a consonant's
    "corpus",  # ranker: what a corpus's own n-grams add to the trigrams
    "phrase",  # topics: c is a corpus's term, in one of its phrases
    "phrase uses",  # topics: ln of how often the corpus has that phrase
    "off topic",  # topics: outside its phrases, a term's lead over an everyday word is taken back
    "project",  # evidence: how much commoner the project's other files make c
    "document",  # evidence: and then the rest of the document
    "name",  # ranker: c is a name, and w is in lower case
    "unlisted",  # ranker: c is outside the everyday dictionary
    "possessive",  # ranker: c is a possessive, with nothing to own
    "lost accents",  # ranker: c lacks the accents of w
    "offensive",  # ranker: frequency lists draw on subtitles and Twitter, and overrate these
    "language model",  # decoder: a neural prior's ln P(c|context), less the terms above
)


def add_up(score: Score, weights: Array[float]) -> None:
    log_prior = 0.0
    for term in range(TERMS):
        log_prior += weights[term] * score.terms[term]
    score.log_prior = log_prior


def total(score: Score) -> float:
    return score.log_likelihood + score.log_prior
