cimport cython
from speller.core.records cimport *
from speller.rank.judge cimport Judge
from speller.rank.passage cimport Passage, tokens_replaced
from speller.rank.ranker cimport Ranker, is_offensive
from speller.text.characters cimport place_of, written
from speller.text.patch cimport restyle, undoubled

cdef double STANDS_OUT

@cython.final
cdef class Recorder:
    cdef Judge judge
    cdef Ranker ranker
    cdef Passage passage
    cdef dict forms
    cdef object variants
    cdef int dialect, count
    cdef bint reports  # doubts too
    cdef Outcome outcomes[MAX_OUTCOMES]

    @cython.locals(fits=bint)
    cdef void add(self, int text, int i, int action) noexcept nogil
    cdef void add_as_typed(self, int text, int i, int action) noexcept nogil
    @cython.locals(original=str, other=int, is_fix=bint)
    cdef object finding(self, int n, str text)
    @cython.locals(c=int, k=int)
    cdef object verdict(self, int i, int choice)
    @cython.locals(term=int)
    cdef object _hypothesis(self, int i, int c)
    cdef Outcome* _next(self, int text, int i, int action, int tokens) noexcept nogil
    @cython.locals(traits=uint32_t, has_z=bint, dialect=int)
    cdef bint _is_for_other_dialect(self, int i) noexcept nogil
    cdef str _written(self, const Spelling* spelling, str original, bint varies, bint curly)
