cimport cython
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.index cimport Index, letter_set
from speller.prior.lexicon cimport COST_STEP, log_probability_of
from speller.prior.model cimport Model
from speller.text.edits cimport Ruler

cdef float PRIOR_WEIGHT, SCANNED, USUAL_EDIT

cdef int _ones(uint32_t bits) noexcept nogil

@cython.final
cdef class Shortlist:
    cdef Channel channel
    cdef Ruler ruler
    cdef uint32_t typed_letters
    cdef Match matches[QUEUE]
    cdef int count, size, reach
    cdef float ceilings[MOST_EDITS]
    cdef int max_costs[MOST_EDITS]
    cdef const Entry* queued[QUEUE]
    cdef int waiting
    cdef const Entry* listed[QUEUE]
    cdef uint64_t met[RECENT]
    cdef uint64_t stamp

    cdef void start(self, const Spelling* typed, int size) noexcept nogil
    cdef void fill(self, Model model, const uint64_t* keys, int count, int reach, float floor, float ceiling) noexcept nogil
    cdef inline int _cost_at(self, float log_prior) noexcept nogil
    cdef void _add_from(self, Model model, const uint64_t* keys, int count) noexcept nogil
    cdef void _search(self, Index index, const uint64_t* keys, int count) noexcept nogil
    @cython.locals(near=int, count=int, shortest=uint32_t, span=uint32_t)
    cdef void _queue(self, Index index, uint64_t key) noexcept nogil
    @cython.locals(waiting=int)
    cdef inline void _queue_new(self, Index index, const uint32_t* numbers, int count) noexcept nogil
    @cython.locals(is_new=int, count=int)
    cdef void _measure_queued(self, Index index) noexcept nogil
    cdef inline int _fewest_edits(self, const Entry* entry) noexcept nogil
    cdef inline int _has_a_chance(self, const Entry* entry, int edits) noexcept nogil
    cdef void _insert(self, const Entry* entry, const Letter* letters, int edits) noexcept nogil
