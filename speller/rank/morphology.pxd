cimport cython
from speller.core.records cimport *
from speller.core.table cimport key_of
from speller.prior.model cimport Model
from speller.text.characters cimport spell

cdef int SUFFIX_COUNT, AFFIX_COUNT, SHORTEST_STEM
cdef Spelling affixes[32]

@cython.locals(takes_vowel=bint, is_doubled=bint)
cdef bint has_suffix(Model model, const Spelling* typed) noexcept nogil
cdef bint has_prefix(Model model, const Spelling* typed) noexcept nogil
cdef bint _stands_at(const Spelling* typed, int at, const Spelling* affix) noexcept nogil
cdef bint _is_listed(Model model, const Letter* letters, int length) noexcept nogil
cdef uint64_t other_number(const Spelling* word) noexcept nogil
