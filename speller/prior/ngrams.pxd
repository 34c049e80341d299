cimport cython
from speller.core.records cimport *
from speller.core.table cimport address_of, combine, place

cdef float LIFT_STEP, BACKOFF_STEP

cdef float _lift(int slot, const Word* previous) noexcept nogil

@cython.final
cdef class NGrams:
    cdef object data
    cdef const uint32_t* slots
    cdef uint32_t buckets
    cdef uint64_t closing
    cdef inline void expect(self, const Word* previous, const Word* word) noexcept nogil
    cdef inline bint _has(self, const Word* previous, const Word* word) noexcept nogil
    cdef inline int _bigram(self, const Word* previous, const Word* word) noexcept nogil
    cdef inline int _find(self, uint64_t key) noexcept nogil
    cdef float pair_lift(self, const Word* previous, const Word* word) noexcept nogil
    cdef float lift(self, const Word* earlier, const Word* previous, const Word* word) noexcept nogil
