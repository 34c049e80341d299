cimport cython
from speller.core.records cimport *
from speller.rank.fragments cimport protect_fragments
from speller.rank.passage cimport Passage
from speller.text.nonwords cimport has_accent

cdef float FOREIGN, MOST_PER_WORD, MOST_PER_MISSPELLING
cdef int LONGEST_ACRONYM

cdef void protect(Passage passage) noexcept nogil
cdef void _protect_acronyms(Passage passage) noexcept nogil
cdef bint _is_shouted(Passage passage, int i) noexcept nogil
@cython.locals(in_foreign_sentence=bint)
cdef void _protect_foreign(Passage passage) noexcept nogil
cdef int _end_of(Passage passage, int i, int gap) noexcept nogil
cdef float _evidence(Passage passage, int start, int end) noexcept nogil
@cython.locals(counts=int)
cdef float foreignness(Passage passage, int i) noexcept nogil
@cython.locals(known_before=bint, known_after=bint)
cdef void _protect_borrowed(Passage passage) noexcept nogil
@cython.locals(run=int, pairs=int)
cdef bint _is_in_corpus(Passage passage) noexcept nogil
