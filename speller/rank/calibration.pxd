cimport cython
from libc.math cimport exp, log
from speller.core.records cimport *
from speller.prior.lexicon cimport is_topical
from speller.rank.features cimport Features
from speller.rank.decision cimport Decision
from speller.rank.passage cimport Passage
from speller.rank.ranker cimport Ranker, score

cdef float LONE_WORD, REAL_WORD, CAPITALISED_WORD, USUAL_SLIP, ASKED

@cython.final
cdef class Calibration:
    cdef Ranker ranker
    cdef Passage passage
    cdef Decision decision
    cdef Features features
    cdef double log_total
    cdef float calibrate(self, int i, bint asked) noexcept nogil
    cdef bint _is_in_usual_case(self, int i) noexcept nogil
    @cython.locals(lone=bint)
    cdef bint _is_new_to_network(self, int i) noexcept nogil
    cdef double posterior(self, int c) noexcept nogil
