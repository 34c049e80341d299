cimport cython
from libc.math cimport log
from speller.core.records cimport *
from speller.prior.lexicon cimport is_topical
from speller.rank.passage cimport Passage
from speller.search.shortlist cimport PRIOR_WEIGHT
from speller.text.characters cimport append
from speller.text.sound cimport sound_alike

cdef float FAMILIAR_SOUND, FAMILIAR_LOOK, STEADY, MOST_PULL

@cython.locals(alike=bint)
cdef void weigh_topic(Passage passage, int i, const Candidate* typed, Candidate* rival) noexcept nogil
