cimport cython
from speller.core.records cimport *
from speller.prior.model cimport Model
from speller.prior.lexicon cimport is_topical
from speller.search.cache cimport Cache
from speller.search.candidates cimport AMONG_TYPOS, context_free_score, has_two_words
from speller.search.shortlist cimport PRIOR_WEIGHT
from speller.core.table cimport GOLDEN, finished, hashed, key_of
from speller.text.characters cimport clitic_length, place_of
from speller.text.scanner cimport Scanner

cdef float STRAY_MARKS, MESSY, COMMON
cdef int NON_WORD_MARGIN, OPENER_MARGIN, NAME_MARGIN, OTHER_MARGIN, UNCOMMON_MARGIN, FOR_CLOZE

cdef inline int tokens_replaced(const Candidate* candidate) noexcept nogil

@cython.final
cdef class Passage:
    cdef Model model
    cdef Cache cache
    cdef Scanner scanner
    cdef Token* tokens
    cdef int count, slack, leeway
    cdef Py_ssize_t start
    cdef Word typed[MAX_TOKENS]
    cdef float scores[MAX_TOKENS]
    cdef float best_rivals[MAX_TOKENS]
    cdef float suspicion[MAX_TOKENS]
    cdef float total_suspicion
    cdef int places[MAX_TOKENS]
    cdef Word context[3 * MAX_TOKENS + 8]
    cdef uint64_t joins[MAX_TOKENS]
    cdef Rivals no_rivals
    cdef Word opening, closing, nothing

    @cython.locals(own=uint64_t, joined=uint64_t, at=Py_ssize_t, i=Py_ssize_t)
    cdef bint advance(self) noexcept nogil
    cdef inline bint is_beside_term(self, int i) noexcept nogil
    cdef inline int margin(self, int i) noexcept nogil
    cdef void allow_for_typos(self) noexcept nogil
    cdef inline Rivals* rivals(self, int i) noexcept nogil
    cdef inline float pair_lift(self, const Word* previous, const Word* word) noexcept nogil
    cdef inline void _expect_pair(self, const Word* previous, const Word* word) noexcept nogil
    cdef float lift_at(self, int place) noexcept nogil
    cdef float lift(self, int i, const Candidate* candidate) noexcept nogil
    cdef float general_lift(self, int i, const Word* word) noexcept nogil
    cdef inline void expect(self, int i, const Candidate* candidate) noexcept nogil
    cdef void read_as(self, int i, const Candidate* candidate) noexcept nogil
    cdef bint _is_word_with(self, const Spelling* typed, int at) noexcept nogil
    @cython.locals(cut=int)
    cdef bint _drop_elided(self, Token* token) noexcept nogil
    cdef const CacheEntry* _look_up(self, Token* token, Word* word) noexcept nogil
    cdef void _lay_out(self) noexcept nogil
    @cython.locals(pronoun=bint)
    cdef bint drops_capitals(self) noexcept nogil
