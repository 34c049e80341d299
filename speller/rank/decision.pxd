cimport cython
from speller.core.records cimport *
from speller.core.table cimport address_of

cdef int MEMBERS
cdef float CLEAR

cdef vectorized _member(const float* features, int count, int size, const float* first, const float* second, const float* last, float* odds) noexcept nogil
@cython.locals(unit=int, n=int, used=int, value=float)
cdef inline void _layer(const float* inputs, int count, const float* weights, int rows, float* outputs, int width, float floor) noexcept nogil

@cython.final
cdef class Decision:
    cdef object file
    cdef int size
    cdef const float* first
    cdef const float* second
    cdef const float* last
    cdef const float* direct

    @cython.locals(n=int, member=int)
    cdef void weigh(self, const float* features, int count, float* log_odds) noexcept nogil
    cdef const float* _array(self, str name, int count) except NULL
