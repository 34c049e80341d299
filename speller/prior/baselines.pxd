from libc.math cimport log
from speller.core.records cimport *
from speller.prior.index cimport Index
from speller.prior.lexicon cimport UNHEARD_OF
from speller.prior.model cimport Model

cdef float TIE_BREAK

cdef class WithoutContext(Model):
    cdef bint find(self, uint64_t key, Word* word) noexcept nogil
    cdef bint look_up(self, uint64_t key, const Spelling* spelling, Word* word) noexcept nogil
    cdef float lift(self, const Word* earlier, const Word* previous, const Word* word) noexcept nogil
    cdef double pairs(self, const Word* previous, const Word* word) noexcept nogil

cdef class Flat(Model):
    cdef readonly int size
    cdef float each
    cdef bint find(self, uint64_t key, Word* word) noexcept nogil
    cdef float lift(self, const Word* earlier, const Word* previous, const Word* word) noexcept nogil
