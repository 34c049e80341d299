from speller.core.records cimport *

cdef double WRONG_FIX, FALSE_DOUBT

cpdef int least_loss(double right, double likeliest, double caution) noexcept nogil
