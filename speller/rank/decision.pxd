cimport cython
from speller.core.records cimport *
from speller.core.table cimport Table, address_of, combine

cdef int MEMBERS
cdef float CLEAR, RECORD_STEP

cdef vectorized _member(const float* features, int count, int size, const float* first, const float* second, const float* last, float* odds) noexcept nogil
# With an int for an index, Python's -fwrapv makes the compiler load the weights one by one.
@cython.locals(unit=Py_ssize_t, n=Py_ssize_t, used=Py_ssize_t, value=float)
cdef inline void _layer(const float* inputs, Py_ssize_t count, const float* weights, Py_ssize_t rows, float* outputs, Py_ssize_t width, float floor) noexcept nogil

@cython.final
cdef class Decision:
    cdef Table changes
    cdef object file
    cdef int size
    cdef const float* first
    cdef const float* second
    cdef const float* last
    cdef const float* direct

    @cython.locals(n=Py_ssize_t, member=int)
    cdef void weigh(self, const float* features, int count, float* log_odds) noexcept nogil
    cdef const float* _array(self, str name, int count) except NULL
    cdef float record(self, uint64_t typed, uint64_t rival) noexcept nogil
