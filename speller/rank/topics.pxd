cimport cython
from libc.math cimport log
from speller.core.records cimport *
from speller.prior.lexicon cimport is_topical
from speller.rank.passage cimport Passage
from speller.search.shortlist cimport PRIOR_WEIGHT

cdef float STEADY

cdef void add_topic_terms(Passage passage, int i, const Candidate* rival, Score* score, const Score* typed) noexcept nogil
