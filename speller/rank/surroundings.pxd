cimport cython
from speller.core.records cimport *
from speller.prior.cloze cimport Cloze, setting_of
from speller.prior.lexicon cimport is_topical
from speller.rank.passage cimport Passage

cdef float CLOZE_SHARE, TRIGRAMS_GIVE_UP

cdef void weigh_surroundings(Cloze cloze, Passage passage, int i, Candidate* candidates, int count) noexcept nogil
@cython.locals(first=int, last=int, near=int, reach=int)
cdef void _read_window(Cloze cloze, Passage passage, int i, float* vector) noexcept nogil
