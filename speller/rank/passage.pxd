cimport cython
from speller.records cimport *
from speller.prior.model cimport Model
from speller.rank.search cimport alone, has_two_words
from speller.rank.shortlist cimport PRIOR_WEIGHT
from speller.table cimport key_of
from speller.text.characters cimport is_possessive
from speller.text.scanner cimport Scanner

cdef float FOREIGN, STRAY_MARKS, MOST_PER_WORD
cdef int LONGEST_ACRONYM

cdef int tokens_replaced(const Candidate* candidate) noexcept nogil

@cython.final
cdef class Passage:
    cdef Model model
    cdef Scanner scanner
    cdef Token* tokens
    cdef int count
    cdef Py_ssize_t start
    cdef bint casual
    cdef Word typed[MAX_TOKENS]
    cdef float scores[MAX_TOKENS]
    cdef float suspicion[MAX_TOKENS]
    cdef float total_suspicion
    cdef int places[MAX_TOKENS]
    cdef Word reading[3 * MAX_TOKENS + 8]
    cdef float lifts[3 * MAX_TOKENS + 8]
    cdef Word opening, closing, nothing

    cdef bint advance(self) noexcept nogil
    cdef float lift_as_read(self, int i, int span) noexcept nogil
    cdef float lift(self, int i, const Candidate* candidate) noexcept nogil
    cdef void expect(self, int i, const Candidate* candidate) noexcept nogil
    @cython.locals(last=Word)
    cdef void read_as(self, int i, const Candidate* candidate) noexcept nogil
    @cython.locals(possessive=bint)
    cdef void _look_up(self, Token* token, Word* word) noexcept nogil
    cdef int _lay_out(self) noexcept nogil
    cdef void _find_lifts(self, int start, int end) noexcept nogil
    @cython.locals(pronoun=bint)
    cdef bint _drops_capitals(self) noexcept nogil
    cdef void _protect_acronyms(self) noexcept nogil
    cdef bint _is_shouted(self, int i) noexcept nogil
    @cython.locals(in_foreign_sentence=bint)
    cdef void _protect_foreign(self) noexcept nogil
    cdef int _end_of(self, int i, int gap) noexcept nogil
    cdef float _evidence(self, int start, int end) noexcept nogil
    cdef float foreignness(self, int i) noexcept nogil
