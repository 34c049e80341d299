from libc.math cimport log
from speller.records cimport *
from speller.prior.model cimport Model
from speller.rank.shortlist cimport PRIOR_WEIGHT
from speller.text.characters cimport append
from speller.text.sound cimport sound_alike

cdef float TOPICAL, FAMILIAR_SOUND, FAMILIAR_LOOK, STEADY, MOST_PULL

cdef void weigh_topic(Model model, const Word* here, const Word* typed, const Spelling* spelling, Candidate* rival) noexcept nogil
cdef bint is_topical(const Word* word) noexcept nogil
cdef float _boost(const Word* word) noexcept nogil
