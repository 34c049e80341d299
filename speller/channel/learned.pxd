cimport cython
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.channel.unseen cimport NEVER, unseen_cost
from speller.core.table cimport Table, address_of, combine, key_of
from speller.text.characters cimport spell

cdef float COST_STEP, CHEAPEST_EDIT, LEAST_PER_LETTER, WILD, REPEAT, CEILING_ONE, CEILING_TWO, CEILING_STEP
cdef int LONGEST_EDIT, EDGE

cpdef uint64_t packed(str letters) except? 0
cdef uint64_t _pack(const Letter* letters, int length) noexcept nogil
cpdef uint64_t context_key(uint64_t edit, uint64_t left, uint64_t right) noexcept nogil
cdef uint64_t _letter(const Letter* letters, int length, int at) noexcept nogil
cdef float _cost(uint32_t value) noexcept nogil
@cython.locals(differ=bint, i=int, j=int, start=int, rows=int, columns=int)
cdef void _lay_out(Grid* grid, const Spelling* typed, const Letter* meant, int length) noexcept nogil
cdef void _reach(Cell* cell, float cost, int source) noexcept nogil

cdef class LearnedChannel(Channel):
    cdef Table costs, sources
    cdef const Letter* meant
    cdef uint32_t meant_size
    cdef Table pairs
    cdef float typo_cost, first_letter, extra_letter, wild_share, least_per_letter
    cdef int letters_per_edit
    cdef float log_likelihood(self, const Spelling* typed, const Letter* meant, int length, int edits, float floor) noexcept nogil
    cdef float ceiling(self, int edits) noexcept nogil
    @cython.locals(i=int, j=int, p=int, q=int, cost=float)
    cdef float _align(self, const Spelling* typed, const Letter* meant, int length, float budget, Grid* grid) noexcept nogil
    cdef float _in_context(self, uint64_t edit, const Letter* meant, int length, int start, int end) noexcept nogil
    cdef float log_repeat(self) noexcept nogil
    @cython.locals(fits=bint)
    cdef const Letter* meant_by(self, uint64_t key, int number) noexcept nogil
