from speller.channel.base cimport Channel

cdef float ONE_EDIT

cdef class DistanceChannel(Channel):
    cdef float ceiling(self, int edits) noexcept nogil
