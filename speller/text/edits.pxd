cimport cython
from speller.core.records cimport *
from speller.text.characters cimport spell

@cython.final
cdef class Ruler:
    cdef Spelling word
    cdef uint64_t places[ALPHABETS]
    cdef void measure_from(self, const Spelling* word) noexcept nogil
    @cython.locals(distance=int)
    cdef int distance(self, const Letter* letters, int length) noexcept nogil
    cdef uint64_t _places_of(self, Letter letter) noexcept nogil
