cimport cython
from libc.math cimport exp, log
from speller.core.records cimport *
from speller.prior.census cimport MOST, Census
from speller.prior.lexicon cimport lean_of
from speller.prior.model cimport Model

cdef double PROJECT_CONCENTRATION, DOCUMENT_CONCENTRATION
cdef int FEW_WORDS

@cython.final
cdef class Evidence:
    cdef readonly Census given, source, project
    cdef readonly Py_ssize_t offset
    cdef readonly bint is_in_project, is_code
    cdef public dict opinions

@cython.final
cdef class Witness:
    cdef Evidence evidence
    cdef Model model
    cdef Census own, prose, source, project, last_project
    cdef const View* view
    cdef bint is_own, is_due, is_counted, is_surveyed
    cdef Survey surveyed, of_project
    cdef int known_dialect

    cdef void use(self, Evidence evidence) noexcept
    cdef void start(self, const View* view) noexcept nogil
    cdef int prepare(self, Py_ssize_t start, Py_ssize_t end) except -1 nogil
    @cython.locals(own=bint, here=uint32_t)
    cdef void uses_of(self, uint64_t key, bint is_typed, Uses* uses) noexcept nogil
    @cython.locals(own=bint, found=int)
    cdef int pair_uses(self, uint64_t first, uint64_t second, bint is_typed) noexcept nogil
    cdef Py_ssize_t project_words(self) noexcept nogil
    @cython.locals(own=float)
    cdef float lean(self, uint64_t typed) noexcept nogil
    cdef void add_terms(self, const Word* word, bint is_typed, int sign, Score* score) noexcept nogil
    cdef int dialect(self) noexcept nogil
    cdef const Survey* survey(self) noexcept nogil
