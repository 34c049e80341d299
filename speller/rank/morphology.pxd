cimport cython
from speller.core.records cimport *
from speller.core.table cimport key_of
from speller.prior.model cimport Model
from speller.text.characters cimport append, spell

cdef int SUFFIX_COUNT, AFFIX_COUNT, EE, ING, SHORTEST_STEM
cdef Spelling affixes[32]

@cython.locals(found=bint)
cdef bint has_suffix(Model model, const Spelling* typed) noexcept nogil
cdef bint has_ee(Model model, const Spelling* typed) noexcept nogil
cdef bint has_particle(Model model, const Spelling* typed, Word* verb, Word* particle) noexcept nogil
@cython.locals(is_doubled=bint)
cdef bint _is_derived(Model model, const Spelling* typed, const Spelling* suffix) noexcept nogil
cdef bint has_prefix(Model model, const Spelling* typed) noexcept nogil
cdef bint _stands_at(const Spelling* typed, int at, const Spelling* affix) noexcept nogil
cdef bint _is_listed(Model model, const Letter* letters, int length) noexcept nogil
cdef uint64_t other_number(const Spelling* word) noexcept nogil
