cimport cython
from speller.rank.decoder cimport Decoder

@cython.final
cdef class Pool:
    cdef object new_decoder
    cdef list idle
    cpdef list changes_of_each(self, list texts)
    cdef Decoder _borrow(self)
