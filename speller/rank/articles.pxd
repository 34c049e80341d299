cimport cython
from speller.core.records cimport *
from speller.core.table cimport key_of
from speller.rank.passage cimport Passage
from speller.text.characters cimport has_vowel

cdef uint64_t A, AN
cdef float UNSURE

cdef float clash(Passage passage, int i, uint64_t key) noexcept nogil
@cython.locals(is_plain=bint, is_said=bint)
cdef float _starts_with_vowel(Passage passage, int i) noexcept nogil
cdef inline bint has_articles(Passage passage) noexcept nogil
@cython.locals(said=int)
cdef float _as_said(Passage passage, uint64_t key, float otherwise) noexcept nogil
