cimport cython
from speller.records cimport *
from speller.channel.base cimport Channel
from speller.prior.index cimport Index, letter_set
from speller.prior.lexicon cimport log_probability_of
from speller.prior.model cimport Model
from speller.text.edits cimport Ruler

cdef float PRIOR_WEIGHT, USUAL_EDIT

cdef int _fewest_edits(uint32_t letter_set, uint32_t other) noexcept nogil

@cython.final
cdef class Shortlist:
    cdef Channel channel
    cdef Ruler ruler
    cdef uint32_t typed_letters
    cdef Prospect prospects[QUEUE]
    cdef int count, size, reach
    cdef float floor, ceiling
    cdef const Entry* queued[QUEUE]
    cdef int waiting
    cdef const Entry* listed[QUEUE]

    cdef void start(self, const Spelling* typed, int size) noexcept nogil
    cdef void draw_up(self, Model model, const uint64_t* keys, int count, int reach, float floor, float ceiling) noexcept nogil
    cdef void _add_from(self, Model model, const uint64_t* keys, int count) noexcept nogil
    cdef void _search(self, Index index, const uint64_t* keys, int count) noexcept nogil
    cdef void _queue(self, Index index, uint64_t key) noexcept nogil
    cdef void _measure_queued(self, Index index) noexcept nogil
    cdef bint _has_a_chance(self, const Entry* entry, int edits) noexcept nogil
    cdef void _insert(self, const Entry* entry, const Letter* letters, int edits) noexcept nogil
