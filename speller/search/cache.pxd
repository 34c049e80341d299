cimport cython
from libc.stdlib cimport calloc, free
from speller.core.records cimport *
from speller.prior.model cimport Model
from speller.search.candidates cimport MOST_KEPT, Search, context_free_score
from speller.text.characters cimport append

cdef int ROOM, SEARCHES

@cython.final
cdef class Cache:
    cdef Model model
    cdef Search search
    cdef void* memory
    cdef CacheEntry* slots
    cdef Candidate* candidates
    cdef Spelling* spellings
    cdef int used
    cdef uint16_t round
    cdef void make_room(self) noexcept nogil
    cdef inline CacheEntry* slot(self, uint64_t key) noexcept nogil
    cdef inline void expect(self, uint64_t key) noexcept nogil
    cdef inline CacheEntry* recall(self, uint64_t key, const Spelling* spelling) noexcept nogil
    cdef inline Rivals* rivals(self, const Spelling* typed, const Word* word, int margin, bint lone, bint topical, int slack) noexcept nogil
    cdef void _keep(self, int margin, bint lone, Rivals* found) noexcept nogil
