from libc.math cimport exp, log
from speller.core.records cimport *
from speller.channel.base cimport Channel

cdef class Mixture(Channel):
    cdef Channel own, base
    cdef double share
    cdef float log_likelihood(self, const Spelling* typed, const Letter* meant, int length, int edits, float floor) noexcept nogil
    cdef float ceiling(self, int edits) noexcept nogil
    cdef float log_repeat(self) noexcept nogil
    cdef const Letter* meant_by(self, uint64_t key, int number) noexcept nogil
