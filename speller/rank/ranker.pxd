cimport cython
from libc.math cimport exp, log
from libc.string cimport memset
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.lexicon cimport is_topical, is_unusual
from speller.prior.model cimport Model
from speller.rank.articles cimport clash, has_articles
from speller.rank.evidence cimport Witness
from speller.rank.passage cimport Passage, tokens_replaced
from speller.rank.proposals cimport Proposals
from speller.rank.score cimport add_up, total
from speller.rank.surroundings cimport add_cloze_terms
from speller.rank.topics cimport add_topic_terms
from speller.search.cache cimport Cache
from speller.search.candidates cimport Search, has_two_words, log_frequency
from speller.search.shortlist cimport PRIOR_WEIGHT
from speller.text.characters cimport is_ascii, is_possessive

cdef float HOPELESS, PARTED

cdef inline bint is_offensive(const Candidate* candidate) noexcept nogil

@cython.final
cdef class Ranker:
    cdef Passage passage
    cdef Proposals proposals
    cdef Witness witness
    cdef float weights[TERMS]
    cdef Candidate* candidates
    cdef Score scores[MAX_CANDIDATES]
    cdef int count, best
    cdef float lead, lead_in_passage, wider

    cdef bint rank(self, int i, int doubts, int wanted) noexcept nogil
    @cython.locals(has_a_chance=bint)
    cdef int rank_in_full(self, int i, int doubts, int wanted) except -1 nogil
    cdef void add_up(self) noexcept nogil
    cdef float log_rivals(self) noexcept nogil
    cdef float _margin(self, int i) noexcept nogil
    cdef void _set_cheap_terms(self, int i) noexcept nogil
    @cython.locals(is_one_word=bint, general=float)
    cdef void _set_context_terms(self, int i, const Candidate* candidate, Score* score) noexcept nogil
    cdef void _set_kind_terms(self, int i, const Candidate* rival, Score* score) noexcept nogil
    cdef void _add_document_terms(self, int i, const Candidate* candidate, Score* score) noexcept nogil
