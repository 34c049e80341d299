cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport exp
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.model cimport Model
from speller.rank.decision cimport Decision
from speller.rank.evidence cimport Evidence
from speller.rank.judge cimport Judge
from speller.rank.passage cimport Passage, tokens_replaced
from speller.rank.protection cimport protect
from speller.rank.ranker cimport Ranker
from speller.rank.recorder cimport Recorder
from speller.rank.sieve cimport Sieve
from speller.search.candidates cimport Search
from speller.search.stored cimport StoredRivals
from speller.text.source cimport look_at

cdef int PASSAGES_AT_A_TIME
cdef float CLEAR_TYPO

@cython.final
cdef class Decoder:
    cdef Ranker ranker
    cdef Passage passage
    cdef Sieve sieve
    cdef Judge judge
    cdef Recorder recorder
    cdef Evidence no_evidence
    cdef int asked
    cdef Py_ssize_t asked_from, asked_to
    cdef list verdicts
    cdef View views[MAX_TEXTS]
    cdef int text, texts

    @cython.locals(first=Py_ssize_t, t=Py_ssize_t, n=int)
    cpdef list findings(self, list texts, bint doubts, Evidence evidence)
    cdef void _start_text(self) noexcept nogil
    @cython.locals(minds_all=bint)
    cdef int _decode_some(self) except -1 nogil
    cdef void _first_look(self) noexcept nogil
    @cython.locals(is_asked=bint, wanted=int, doubts=int, choice=int)
    cdef int _settle(self, int i) except -1 nogil
    cdef bint _is_of_other_dialect(self, int i) noexcept nogil
    cdef int _add_verdict(self, int i, int choice) except -1 with gil
