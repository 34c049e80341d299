cimport cython
from speller.core.records cimport *
from libc.string cimport memcmp
from speller.prior.lexicon cimport COST_STEP, cost_of
from speller.core.table cimport address_of, combine, key_of, place
from speller.text.characters cimport spell
from speller.text.sound cimport sound_of

cdef int SPELLING_PREFIX, SOUND_PREFIX
cdef float COMMON

cdef int spelling_keys(const Spelling* word, int deletes, uint64_t* keys) noexcept nogil
cdef int sound_keys(const Spelling* word, int deletes, uint64_t* keys) noexcept nogil
cdef int _keys(const Letter* letters, int length, int deletes, int first, uint64_t* keys) noexcept nogil
cdef uint32_t letter_set(const Spelling* word) noexcept nogil
cdef int _post(uint64_t* keys, int count, uint32_t number, int length) noexcept nogil
cdef int _file(const Spelling* word, uint32_t number, bint common, uint64_t* out) noexcept nogil

@cython.final
cdef class Index:
    cdef object file, entry_data
    cdef const Entry* entries
    cdef const Letter* letters
    cdef const uint32_t* starts
    cdef const uint32_t* postings
    cdef uint32_t ends[256]
    cdef uint32_t entry_count, bucket_count, posting_count
    cdef inline const uint32_t* bucket(self, uint64_t key) noexcept nogil
    cdef bint _in_bounds(self, size_t letter_count) noexcept
    @cython.locals(more=int, i=uint32_t)
    cdef bint has_longer(self, const Spelling* part, bint at_end, int most, float floor) noexcept nogil
