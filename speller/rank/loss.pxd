from speller.core.records cimport *

cdef double WRONG_FIX, SLIGHT, FALSE_DOUBT, FULL_OF_TYPOS, RELIEF, LEAST_CAUTION
cdef int FEW_WORDS, A_PARAGRAPH

cdef double roughness(double typo_rate, Py_ssize_t length) noexcept nogil
cpdef int least_loss(double right, double likeliest, double caution, double rough) noexcept nogil
