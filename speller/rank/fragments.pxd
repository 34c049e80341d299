cimport cython
from speller.core.records cimport *
from speller.rank.passage cimport Passage
from speller.core.table cimport Table, key_of

cdef int ELIDED, SIC_REACH, SHORTEST_ALTERNATIVE
cdef float ANY_WORD, COMMON_WORD
cdef Table FOLDERS

cdef void protect_fragments(Passage passage) noexcept nogil
cdef bint _is_piece(Passage passage, int i) noexcept nogil
cdef bint _is_bare_negation(Passage passage, int i) noexcept nogil
cdef void _protect_stem_of_negation(Passage passage, int i) noexcept nogil
cdef void _protect_sic(Passage passage, int last) noexcept nogil
@cython.locals(is_path=bint)
cdef void _protect_path(Passage passage, int i, int other) noexcept nogil
cdef bint _is_word(Passage passage, const Letter* letters, int length) noexcept nogil
