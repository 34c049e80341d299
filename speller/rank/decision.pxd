cimport cython
from speller.core.records cimport *
from speller.rank.features cimport Features
from speller.core.table cimport address_of

@cython.final
cdef class Decision:
    cdef object file
    cdef const float* weights
    cdef const float* biases
    cdef const float* outputs
    @cython.locals(feature=int, unit=int, a=float, b=float, c=float, d=float, first=float, second=float, total=float)
    cdef void weigh(self, Features features, float* log_odds) noexcept nogil
