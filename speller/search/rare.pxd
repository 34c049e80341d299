cimport cython
from speller.core.records cimport *
from speller.prior.model cimport Model
from speller.prior.rules cimport LONGEST_LINK
from speller.search.rewriter cimport Rewriter
from speller.core.table cimport GOLDEN, finished, hashed
from speller.text.characters cimport append

cdef int MOST_REWRITES, MOST_TRIES
cdef float ODD_LETTER

@cython.final
cdef class RareWords:
    cdef Spelling found[MAX_RIVALS]
    cdef int count, tries_left, start, beyond
    cdef float least
    @cython.locals(tail=int, start=int)
    cdef void find(self, Model model, const Spelling* typed, bint by_rules) noexcept nogil
    cdef void _edit_between(self, Model model, const Spelling* typed, int start, int end) noexcept nogil
    cdef void find_rewritten(self, Model model, Rewriter rewriter, const Spelling* typed) noexcept nogil
    @cython.locals(fits=bint)
    cdef void _rewrite(self, Model model, Rewriter rewriter, const Spelling* typed, int start, Spelling* head, int depth) noexcept nogil
    @cython.locals(is_sought=bint, is_part=bint, is_form=bint)
    cdef void _try_edit(self, Model model, const Spelling* typed, int at, int removed, const Letter* letters, int added) noexcept nogil
