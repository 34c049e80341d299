cimport cython
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.index cimport Index
from speller.prior.lexicon cimport read_word
from speller.prior.model cimport Model
from speller.core.table cimport Table, address_of, key_of

cdef float STEPS_IN_A_NAT, SCORE_STEP, UNBOUNDED

@cython.final
cdef class StoredRivals:
    cdef Table table, words
    cdef Model lexicon
    cdef Index index
    cdef const uint32_t* rivals
    cdef uint32_t size
    cdef float rarest
    cdef float best(self, Model model, const Word* word) noexcept nogil
    cdef bint covers(self, uint64_t key) noexcept nogil
    @cython.locals(count=int, number=uint32_t, at=uint32_t, start=uint32_t, end=uint32_t)
    cdef int read(self, Model model, const Spelling* typed, uint64_t key, Candidate* found) noexcept nogil
    @cython.locals(at=uint32_t, step=int)
    cdef inline void _expect(self, uint32_t start, uint32_t end) noexcept nogil

cpdef StoredRivals stored_rivals(Model model, Channel channel)
