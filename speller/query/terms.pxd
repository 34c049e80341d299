cimport cython
from libc.string cimport memset
from speller.core.records cimport *

cdef float USUAL, NEW_WORD, FAR

cdef void set_terms(const Arc* arc, bint has_corpus, float* terms) noexcept nogil
@cython.locals(vowels=int)
cdef bint _is_abbreviation(const Arc* arc) noexcept nogil
