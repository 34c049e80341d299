cimport cython
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from speller.records cimport *

cdef uint64_t GOLDEN

cdef const void* address_of(object view) except? NULL
cpdef uint64_t combine(uint64_t first, uint64_t second) noexcept nogil
cdef uint64_t key_of(const Letter* letters, int length) noexcept nogil
cdef uint32_t place(uint64_t key, uint32_t size) noexcept nogil

@cython.final
cdef class Table:
    cdef object file
    cdef const uint64_t* slots
    cdef uint32_t size
    cdef void expect(self, uint64_t key) noexcept nogil
    cdef uint32_t get(self, uint64_t key) noexcept nogil
