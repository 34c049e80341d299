cimport cython
from speller.core.records cimport *

cdef float HURRIED, FIRST_MISSING, NEXT_MISSING, STRAY, CUT_SHORT, SLIP, ANY_KEY
cdef int ROW
cdef int key_places[128]

@cython.locals(same=int, floor=float)
cdef float in_a_hurry(float log_likelihood, const Spelling* typed, const Letter* meant, int length, int edits) noexcept nogil
cdef bint _is_slip(const Spelling* typed, const Letter* meant, int length, int at) noexcept nogil
cdef bint _touch(int one, int other) noexcept nogil
cpdef float log_spacing(int missing, int strays) noexcept nogil
