cimport cython
from libc.math cimport log
from speller.core.records cimport *
from speller.bayes.beta cimport Beta
from speller.rank.passage cimport Passage
from speller.rank.protection cimport foreignness
from speller.rank.ranker cimport Ranker, score
from speller.search.candidates cimport context_free_score
from speller.prior.lexicon cimport is_topical
from speller.text.sound cimport sound_alike

cdef Beta TYPO_RATE

@cython.final
cdef class Features:
    cdef float values[MAX_FEATURES]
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
