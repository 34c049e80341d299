cdef float HURRIED, FIRST_MISSING, NEXT_MISSING, STRAY, CUT_SHORT, ANY_KEY

cpdef float log_spacing(int missing, int strays) noexcept nogil
cdef float in_a_hurry(float log_likelihood, int edits, bint is_cut_short) noexcept nogil
