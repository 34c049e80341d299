cimport cython
from libc.math cimport exp
from speller.core.records cimport *
from speller.prior.cloze cimport Cloze
from speller.prior.index cimport Index
from speller.prior.lexicon cimport read_word, standard_words
from speller.prior.ngrams cimport NGrams
from speller.prior.rules cimport Rules
from speller.prior.unknown cimport UnknownWords
from speller.core.table cimport Sketch, Table, key_of
from speller.text.characters cimport spell

cdef class Model:
    cdef Model base
    cdef readonly int depth
    cdef readonly uint64_t checksum  # of the lexicon under it
    cdef Table words, traits, technical
    cdef Sketch standard
    cdef Index index, older_index
    cdef NGrams ngrams
    cdef Cloze cloze
    cdef readonly Rules rules
    cdef bint has_ngrams  # of its language, under any corpus
    cdef UnknownWords unknown
    cdef void rest_on(self, Model base) noexcept
    cdef bint find(self, uint64_t key, Word* word) noexcept nogil
    cdef bint look_up(self, uint64_t key, const Spelling* spelling, Word* word) noexcept nogil
    cdef float lift(self, const Word* earlier, const Word* previous, const Word* word) noexcept nogil
    cdef void expect(self, const Word* previous, const Word* word) noexcept nogil
    cdef double pairs(self, const Word* previous, const Word* word) noexcept nogil
    cdef bint has_trigram(self, uint64_t earlier, uint64_t previous, uint64_t word) noexcept nogil
    cdef int _read(self, str folded, Word* word) except -1
    cdef bint has_longer(self, const Spelling* part, bint at_end, int most, float floor) noexcept nogil
