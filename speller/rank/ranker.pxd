cimport cython
from libc.math cimport exp, log
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.search.cache cimport Cache
from speller.rank.passage cimport Passage, tokens_replaced
from speller.search.candidates cimport Search, context_free_score, has_two_words
from speller.search.shortlist cimport PRIOR_WEIGHT
from speller.prior.model cimport Model
from speller.prior.lexicon cimport is_topical
from speller.rank.surroundings cimport weigh_surroundings
from speller.rank.topics cimport weigh_topic
from speller.text.characters cimport append, is_ascii, is_possessive, place_of

cdef float HOPELESS, UNCAPITALISED, UNLISTED, OWNS_NOTHING, LOST_ACCENTS, OFFENSIVE
cdef int CAPITALISED_MARGIN, ASKED_MARGIN

cdef inline float score(const Candidate* candidate) noexcept nogil
cdef inline bint is_offensive(const Candidate* candidate) noexcept nogil

@cython.final
cdef class Ranker:
    cdef Passage passage
    cdef Channel channel
    cdef Search search
    cdef Candidate candidates[MAX_RIVALS + 4]
    cdef int count
    cdef int best

    cdef bint rank(self, int i, int doubts, int wanted) noexcept nogil
    cdef float log_rivals(self) noexcept nogil
    cdef void spell_out(self, int i, const Candidate* candidate, Spelling* meant) noexcept nogil
    cdef bint add_cloze(self, int i) noexcept nogil
    cdef bint _find_best(self, int i) noexcept nogil
    @cython.locals(lift=float)
    cdef float _log_prior(self, int i, Candidate* candidate) noexcept nogil
    @cython.locals(penalty=float)
    cdef float _penalty(self, int i, const Candidate* rival) noexcept nogil
    cdef bint _loses_accents(self, int i, const Candidate* rival) noexcept nogil
    cdef float _hopeless(self, int i) noexcept nogil
    @cython.locals(count=int)
    cdef void _add_rivals(self, int i, int wanted) noexcept nogil
    @cython.locals(both_known=bint)
    cdef void _add_joins(self, int i) noexcept nogil
    cdef void _add_respaced(self, int i, Candidate* candidate) noexcept nogil
    @cython.locals(is_stray=bint)
    cdef bint _fits_punctuation(self, int i, const Candidate* candidate) noexcept nogil
    cdef void _run_together(self, int i, int tokens, Spelling* letters) noexcept nogil
