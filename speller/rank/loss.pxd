from libc.math cimport pow
from speller.core.records cimport *

cdef double WRONG_FIX, LEAST_WRONG_FIX, SOONER, FALSE_DOUBT, FULL_OF_TYPOS, RELIEF, LEAST_CAUTION
cdef double FEW_WORDS

cdef double roughness(double typo_rate, Py_ssize_t length) noexcept nogil
cpdef int least_loss(double right, double likeliest, double caution, double rough) noexcept nogil
