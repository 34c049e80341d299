cimport cython
from libc.math cimport log
from speller.records cimport *
from speller.bayes.beta cimport Beta
from speller.rank.passage cimport Passage
from speller.rank.protection cimport foreignness
from speller.rank.ranker cimport Ranker, score
from speller.rank.search cimport alone
from speller.prior.lexicon cimport is_topical
from speller.text.sound cimport sound_alike

cdef Beta TYPO_RATE

@cython.final
cdef class Clues:
    cdef float values[MAX_CLUES]
    cdef int count
    cdef void gather(self, Ranker ranker, int i) noexcept nogil
    cdef void _from_scores(self, Ranker ranker) noexcept nogil
    cdef void _from_fit(self, Ranker ranker) noexcept nogil
    cdef void _from_word(self, Passage passage, int i) noexcept nogil
    cdef void _from_change(self, Ranker ranker, int i) noexcept nogil
    @cython.locals(name_like=bint, capitalised=int, shouted=int)
    cdef void _from_surroundings(self, Passage passage, int i) noexcept nogil
    cdef void _flag(self, bint value) noexcept nogil
    cdef void _scale(self, float value, float low, float high) noexcept nogil
