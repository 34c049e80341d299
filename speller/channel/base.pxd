from speller.core.records cimport *
from speller.text.characters cimport spell

cdef class Channel:
    cdef readonly uint64_t checksum  # of its file, if that is all there is to it
    cdef readonly list marks
    cdef readonly list rewrites, parted
    cdef float log_likelihood(self, const Spelling* typed, const Letter* meant, int length, int edits, float floor) noexcept nogil
    cdef float ceiling(self, int edits) noexcept nogil
    cdef float log_repeat(self) noexcept nogil
    cdef const Letter* meant_by(self, uint64_t key, int number) noexcept nogil
