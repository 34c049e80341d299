cimport cython
from libc.string cimport memset
from speller.core.records cimport *
from speller.text.characters cimport has_vowel

cdef float USUAL, OWN, NEW_WORD, FAR

cdef void set_terms(const Arc* arc, bint has_corpus, float* terms) noexcept nogil
cdef inline float _length(const Arc* arc) noexcept nogil
