from speller.core.records cimport *
from speller.prior.index cimport Index
from speller.prior.lexicon cimport read_word, standard_words
from speller.prior.model cimport Model
from speller.core.table cimport Table

cdef class Pinned(Model):
    cdef Table pinned
    cdef bint find(self, uint64_t key, Word* word) noexcept nogil
    cdef bint look_up(self, uint64_t key, const Spelling* spelling, Word* word) noexcept nogil
    cdef float lift(self, const Word* earlier, const Word* previous, const Word* word) noexcept nogil
    cdef bint _pin(self, Word* word, bint known) noexcept nogil
