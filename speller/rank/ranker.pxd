cimport cython
from libc.math cimport exp, log
from speller.records cimport *
from speller.channel.base cimport Channel
from speller.rank.memo cimport Memo
from speller.rank.passage cimport Passage, tokens_replaced
from speller.rank.search cimport Search, alone, has_two_words
from speller.rank.shortlist cimport PRIOR_WEIGHT
from speller.prior.model cimport Model
from speller.rank.topics cimport weigh_topic
from speller.text.characters cimport append, is_possessive

cdef float GOOD_FIT, HOPELESS, OFFENSIVE, WELL_PAIRED
cdef int BEHIND_WORD, BEHIND_CAPITALISED, BEHIND_NON_WORD, BEHIND_NAME, BEHIND_WHEN_ASKED

cdef float score(const Candidate* candidate) noexcept nogil
cdef bint is_offensive(const Candidate* candidate) noexcept nogil

@cython.final
cdef class Ranker:
    cdef Passage passage
    cdef Channel channel
    cdef Search search
    cdef Memo memo
    cdef Candidate candidates[MAX_RIVALS + 4]
    cdef int count
    cdef int best

    @cython.locals(hopeless=float)
    cdef bint rank(self, int i, int wanted) noexcept nogil
    cdef float log_rivals(self) noexcept nogil
    cdef void spell_out(self, int i, const Candidate* candidate, Spelling* meant) noexcept nogil
    cdef float _log_prior(self, int i, const Candidate* candidate) noexcept nogil
    cdef int _behind(self, int i) noexcept nogil
    cdef void _add_rivals(self, int i, int wanted) noexcept nogil
    @cython.locals(both_known=bint)
    cdef void _add_joins(self, int i) noexcept nogil
    cdef void _add_respaced(self, int i, Candidate* candidate) noexcept nogil
    cdef bint _fits_punctuation(self, int i, const Candidate* candidate) noexcept nogil
    cdef void _run_together(self, int i, int tokens, Spelling* letters) noexcept nogil
