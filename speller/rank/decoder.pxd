cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport exp
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.model cimport Model
from speller.rank.calibration cimport Calibration
from speller.rank.decision cimport Decision
from speller.rank.passage cimport Passage, tokens_replaced
from speller.rank.ranker cimport Ranker, is_offensive, score
from speller.rank.protection cimport protect
from speller.search.candidates cimport Search
from speller.rank.sieve cimport Sieve
from speller.search.stored cimport StoredRivals
from speller.text.characters cimport written
from speller.text.patch cimport restyle
from speller.text.source cimport look_at

cdef int PASSAGES_AT_A_TIME
cdef float CLEAR_TYPO, WORSE

cpdef bint worth_changing(double right, double likeliest, double caution) noexcept nogil

@cython.final
cdef class Decoder:
    cdef Ranker ranker
    cdef Passage passage
    cdef Sieve sieve
    cdef Calibration calibration
    cdef double caution
    cdef int asked, wanted
    cdef Py_ssize_t asked_from, asked_to
    cdef dict forms
    cdef list doubts
    cdef Finding findings[MAX_FINDINGS]
    cdef int count
    cdef View views[MAX_TEXTS]
    cdef int text, texts

    @cython.locals(first=Py_ssize_t, t=int, original=str)
    cpdef list changes(self, list texts)
    @cython.locals(doubts=int)
    cdef int _decode_some(self) except -1 nogil
    cdef bint _is_asked_about(self, int i) noexcept nogil
    cdef void _first_look(self) noexcept nogil
    cdef int _decide(self, int i, int doubts) except -1 nogil
    cdef int _least_loss(self) noexcept nogil
    cdef void _describe(self, int i, int c, Finding* finding) noexcept nogil
    cdef str _replacement(self, const Finding* finding, str original)
    cdef int _record_doubt(self, int i, int choice, float adjustment) except -1 with gil
