cimport cython
from speller.core.records cimport *
from speller.core.table cimport Table, address_of, combine, key_of, place
from speller.prior.lexicon cimport read_word
from speller.text.characters cimport spell

cdef float RARE_FORM, COMPOUND, RAREST_PART
cdef int PROBES, SHORTEST_PART, LONGEST_LINK

@cython.locals(bits=uint64_t, mask=uint64_t)
cdef bint _probe(uint64_t* forms, uint32_t blocks, uint64_t key, bint adds) noexcept nogil

@cython.final
cdef class Rules:
    cdef Table words, links
    cdef object file
    cdef readonly str code
    cdef readonly tuple layout  # the keys of a Latin keyboard, and the language's letters on them
    cdef readonly bint elides  # it does in every prior but those on English
    cdef bint has_capital_nouns, has_compounds, is_inflected
    cdef Spelling alphabet
    cdef uint64_t* forms
    cdef uint32_t blocks

    @cython.locals(least=float)
    cdef void vouch(self, const Spelling* spelling, Word* word) noexcept nogil
    @cython.locals(parts=float)
    cdef float log_probability(self, const Spelling* spelling, uint64_t key) noexcept nogil
    cdef bint is_form(self, uint64_t key) noexcept nogil
    cdef bint is_link(self, const Letter* letters, int length) noexcept nogil
    cdef int longest_head(self, const Spelling* spelling) noexcept nogil
    cdef int longest_tail(self, const Spelling* spelling) noexcept nogil
    @cython.locals(cut=int, start=int)
    cdef float _compound(self, const Letter* letters, int length, int parts) noexcept nogil
    @cython.locals(is_common=bint)
    cdef float _part(self, const Letter* letters, int length) noexcept nogil
