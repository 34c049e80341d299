cimport cython
from speller.records cimport *
from speller.rank.clues cimport Clues
from speller.table cimport address_of

@cython.final
cdef class Decision:
    cdef object file
    cdef const float* weights
    cdef const float* biases
    cdef const float* outputs
    @cython.locals(clue=int, unit=int, a=float, b=float, c=float, d=float, first=float, second=float, total=float)
    cdef void weigh(self, Clues clues, float* log_odds) noexcept nogil
