cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport exp
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.model cimport Model
from speller.rank.calibration cimport Calibration
from speller.rank.decision cimport Decision
from speller.rank.loss cimport least_loss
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
cdef float CLEAR_TYPO, STANDS_OUT

@cython.final
cdef class Decoder:
    cdef Ranker ranker
    cdef Passage passage
    cdef Sieve sieve
    cdef Calibration calibration
    cdef double caution, right
    cdef int likeliest
    cdef bint reports
    cdef int asked, wanted
    cdef Py_ssize_t asked_from, asked_to
    cdef dict forms
    cdef list doubts
    cdef Outcome outcomes[MAX_OUTCOMES]
    cdef int count
    cdef View views[MAX_TEXTS]
    cdef int text, texts

    @cython.locals(first=Py_ssize_t, t=int, original=str)
    cpdef list findings(self, list texts, bint doubts)
    @cython.locals(doubts=int)
    cdef int _decode_some(self) except -1 nogil
    cdef bint _is_asked_about(self, int i) noexcept nogil
    cdef void _first_look(self) noexcept nogil
    cdef int _decide(self, int i, int doubts) except -1 nogil
    cdef int _least_loss(self) noexcept nogil
    cdef void _describe(self, int i, int c, Outcome* outcome) noexcept nogil
    @cython.locals(fits=bint)
    cdef void _record(self, int i, int action, Outcome* outcome) noexcept nogil
    @cython.locals(n=int)
    cdef object _finding(self, const Outcome* outcome, str original)
    cdef str _replacement(self, const Outcome* outcome, int n, str original)
    cdef int _record_doubt(self, int i, int choice, float adjustment) except -1 with gil
