cimport cython

@cython.final
cdef class Beta:
    cdef readonly double alpha, beta
    cpdef double mean_after(self, double successes, double trials) noexcept nogil
