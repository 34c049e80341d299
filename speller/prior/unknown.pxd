cimport cython
from libc.math cimport exp, log
from speller.core.records cimport *
from speller.prior.lexicon cimport log_probability_of, read_word, standard_words
from speller.core.table cimport GOLDEN, Sketch, Table, address_of, combine, finished, hashed, key_of

cdef float NEW_SPELLINGS, NEW_AFFIXED, NEW_COMPOUNDS, ONE_STEM
cdef int SHORTEST_STEM

cpdef uint64_t affix_key(uint64_t key, bint is_suffix) noexcept nogil

@cython.final
cdef class UnknownWords:
    cdef Table words
    cdef Sketch stems
    cdef double scale
    cdef bint alone
    cdef const uint8_t* classes
    cdef const uint8_t* costs
    cdef bint can_spell(self, const Spelling* spelling) noexcept nogil
    cdef float log_probability(self, const Spelling* spelling) noexcept nogil
    cdef float by_letters(self, const Spelling* spelling) noexcept nogil
    @cython.locals(gram=int)
    cdef float next_letter(self, const Letter* letters, int length, Letter letter) noexcept nogil
    cdef double _by_parts(self, const Spelling* spelling) noexcept nogil
    cdef double _as_affix(self, uint64_t key, bint is_suffix) noexcept nogil
    cdef bint _is_stem(self, uint64_t key, int length) noexcept nogil
