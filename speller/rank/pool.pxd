cimport cython
from speller.rank.decoder cimport Decoder
from speller.rank.evidence cimport Evidence

@cython.final
cdef class Pool:
    cdef object new_decoder
    cdef list idle
    cpdef list findings(self, list texts, bint doubts, Evidence evidence)
    cdef Decoder _borrow(self)
