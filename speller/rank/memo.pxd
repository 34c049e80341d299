cimport cython
from libc.stdlib cimport calloc, free
from speller.records cimport *
from speller.rank.search cimport Search

cdef int SLOTS, ROOM

@cython.final
cdef class Memo:
    cdef Search search
    cdef Rivals* slots
    cdef Candidate* candidates
    cdef int used
    cdef uint16_t round
    cdef int rivals(self, const Spelling* typed, const Word* word, int behind, const Candidate** found) noexcept nogil
