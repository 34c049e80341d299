cimport cython
from libc.math cimport exp, log
from speller.core.records cimport *
from speller.prior.index cimport Index
from speller.prior.model cimport Model
from speller.core.table cimport Sketch, Table, address_of, combine, place

cdef float HEDGE, MOST_LIFT
cdef int DEEPEST, STEPS_IN_A_NAT

cpdef uint64_t history_key(uint64_t word) noexcept nogil
cdef double _count_in(uint32_t value) noexcept nogil

cdef class Posterior(Model):
    cdef Table recent, settled
    cdef const uint64_t* ngram_counts
    cdef const uint32_t* starts
    cdef uint32_t ngram_count, bucket_count
    cdef double total, alpha, bigram_alpha, trigram_alpha, hedge, most_pruned
    cdef object file
    cdef uint8_t mark
    cdef bint look_up(self, uint64_t key, const Spelling* spelling, Word* word) noexcept nogil
    cdef bint find(self, uint64_t key, Word* word) noexcept nogil
    cdef bint _add_counts(self, const Spelling* spelling, Word* word, bint known) noexcept nogil
    cdef float lift(self, const Word* earlier, const Word* previous, const Word* word) noexcept nogil
    cdef double _mean(self, double count, double total, double alpha, double expected) noexcept nogil
    cdef void _expect(self, uint64_t key) noexcept nogil
    cdef void expect(self, const Word* previous, const Word* word) noexcept nogil
    cdef double pairs(self, const Word* previous, const Word* word) noexcept nogil
    cdef bint has_trigram(self, uint64_t earlier, uint64_t previous, uint64_t word) noexcept nogil
    cdef uint32_t _value(self, uint64_t key) noexcept nogil
    cdef double _count(self, uint64_t key) noexcept nogil
