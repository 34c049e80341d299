cimport cython
from libc.math cimport log
from speller.records cimport *
from speller.prior.model cimport Model
from speller.rank.passage cimport Passage
from speller.rank.shortlist cimport PRIOR_WEIGHT
from speller.text.characters cimport append
from speller.text.sound cimport sound_alike

cdef float TOPICAL, FAMILIAR_SOUND, FAMILIAR_LOOK, STEADY, MOST_PULL

@cython.locals(alike=bint)
cdef void weigh_topic(Passage passage, int i, const Candidate* typed, Candidate* rival) noexcept nogil
cdef bint is_topical(const Word* word) noexcept nogil
cdef float _english_lift(Model model, const Word* here, const Word* word) noexcept nogil
