cimport cython
from libc.math cimport exp, log
from speller.core.records cimport *
from speller.rank.decision cimport Decision
from speller.rank.features cimport Features
from speller.rank.loss cimport least_loss, roughness
from speller.rank.passage cimport tokens_replaced
from speller.rank.ranker cimport Ranker, is_offensive
from speller.rank.score cimport total
from speller.text.characters cimport written

@cython.final
cdef class Judge:
    cdef Ranker ranker
    cdef Decision decision
    cdef Features features
    cdef double caution, evidence, right, likeliest, rough
    cdef int choice
    cdef double posteriors[MAX_CANDIDATES]
    cdef Opinion opinions[MAX_CANDIDATES]

    cdef int decide(self, int i, bint asked) except -1 nogil
    @cython.locals(pair=uint32_t)
    cdef void _choose(self) noexcept nogil
    cdef uint32_t _pair_of(self, int c) noexcept nogil
    @cython.locals(c=int)
    cdef int _add_opinions(self, int i) except -1 with gil
