cimport cython
from speller.core.records cimport *
from speller.text.characters cimport append, spell

@cython.final
cdef class Rewriter:
    cdef Spelling typed[MAX_REWRITES]
    cdef Spelling meant[MAX_REWRITES]
    cdef int count
    cdef Spelling result
    @cython.locals(changed=bint)
    cdef bint undo(self, int r, const Spelling* word) noexcept nogil
    cdef bint applies(self, int r, const Spelling* word, int at) noexcept nogil
