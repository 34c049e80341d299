cimport cython
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from speller.core.records cimport *

cdef uint64_t GOLDEN

cdef const void* address_of(object view) except? NULL
cpdef uint64_t pair_key(uint64_t first, uint64_t second) noexcept
cdef inline uint64_t combine(uint64_t first, uint64_t second) noexcept nogil
cdef inline uint64_t hashed(uint64_t state, const Letter* letters, int length) noexcept nogil
cdef inline uint64_t finished(uint64_t state) noexcept nogil
cdef inline uint64_t key_of(const Letter* letters, int length) noexcept nogil
cdef inline uint32_t place(uint64_t key, uint32_t size) noexcept nogil

@cython.final
cdef class Table:
    cdef object file, data
    cdef const uint64_t* slots
    cdef uint32_t size
    cdef inline void expect(self, uint64_t key) noexcept nogil
    cdef inline uint32_t get(self, uint64_t key) noexcept nogil

@cython.final
cdef class Sketch:
    cdef uint64_t bits[SKETCH_WORDS]
    cdef void add(self, Table table, int shift, uint32_t least) noexcept
    cdef inline void load(self, uint64_t key) noexcept nogil
    cdef inline bint may_hold(self, uint64_t key) noexcept nogil
