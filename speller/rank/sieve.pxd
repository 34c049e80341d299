cimport cython
from speller.core.records cimport *
from speller.prior.lexicon cimport is_topical, is_unusual
from speller.rank.articles cimport A, AN, clash, has_articles
from speller.rank.passage cimport Passage
from speller.search.candidates cimport context_free_score, has_two_words
from speller.search.shortlist cimport PRIOR_WEIGHT
from speller.core.table cimport Table

cdef float GOOD_FIT, RARE_FROM, FOR_RARITY, NO_RIVAL, NEAR

@cython.final
cdef class Sieve:
    cdef Passage passage
    cdef Table parted
    cdef float good_fit, near
    cdef uint8_t doubts[MAX_TOKENS]
    cdef Challenge challenges[MAX_CHALLENGES]
    cdef int count

    @cython.locals(score=float, left=float, right=float, known_at=int, same_pair=bint, is_doubled=bint)
    cdef void sift(self) noexcept nogil
    cdef void _challenge(self, int i, const Rivals* found, float score, float least) noexcept nogil
    cdef float _fit(self, int i, const Candidate* rival) noexcept nogil
    cdef bint _may_join(self, int i) noexcept nogil
