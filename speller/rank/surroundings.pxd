cimport cython
from speller.core.records cimport *
from speller.core.table cimport key_of
from speller.prior.cloze cimport Cloze, setting_of
from speller.prior.lexicon cimport is_topical
from speller.rank.passage cimport Passage

cdef float STAND_IN

cdef void add_cloze_terms(Cloze cloze, Passage passage, int i, const Candidate* candidates, Score* scores, int count) noexcept nogil
cdef float fit_for_two(Cloze cloze, Passage passage, int i, const Spelling* meant) noexcept nogil
@cython.locals(first=int, last=int, near=int, reach=int)
cdef void _read_window(Cloze cloze, Passage passage, int i, int more, float* vector) noexcept nogil
