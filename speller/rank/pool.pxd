cimport cython
from speller.rank.decoder cimport Decoder

@cython.final
cdef class Pool:
    cdef object new_decoder
    cdef list idle
    cpdef list findings(self, list texts, bint doubts)
    cdef Decoder _borrow(self)
