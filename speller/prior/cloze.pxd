cimport cython
from libc.stdint cimport int8_t
from speller.core.records cimport *
from speller.core.table cimport Table, address_of, combine, key_of

cdef int LONGEST_ENDING

cpdef uint64_t ending_key(uint64_t key) noexcept nogil
cpdef int setting_of(int shape, int before, int after) noexcept nogil
@cython.locals(count=Py_ssize_t, k=Py_ssize_t, unit=Py_ssize_t, n=Py_ssize_t, first=int, second=int, third=int, fourth=int, level=float)
cdef vectorized _layers(const short* inputs, const short* weights, const float* biases, const float* mixing, float* vector) noexcept nogil

@cython.final
cdef class Cloze:
    cdef Table rows
    cdef uint32_t size
    cdef const int8_t* inputs
    cdef const int8_t* settings
    cdef const int8_t* outputs
    cdef const short* weights
    cdef const float* biases
    cdef const float* mixing
    @cython.locals(row=uint32_t, ending=int)
    cdef int row_of(self, uint64_t key, const Letter* letters, int length) noexcept nogil
    @cython.locals(k=Py_ssize_t, place=Py_ssize_t)
    cdef void read(self, const int* rows, const int* settings, float* vector) noexcept nogil
    @cython.locals(total=float, k=Py_ssize_t)
    cdef float lift(self, int row, const float* vector) noexcept nogil
