cimport cython
from speller.core.records cimport *
from speller.rank.passage cimport Passage
from speller.text.characters cimport has_vowel

cdef uint64_t A, AN
cdef float UNSURE

cdef float clash(Passage passage, int i, uint64_t key) noexcept nogil
@cython.locals(is_plain=bint, is_said=bint, said=int)
cdef float _starts_with_vowel(Passage passage, int i) noexcept nogil
