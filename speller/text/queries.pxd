cimport cython
from cpython.unicode cimport PyUnicode_FromKindAndData
from speller.core.records cimport *
from speller.text.characters cimport traits

@cython.final
cdef class Query:
    cdef Letter letters[QUERY_LETTERS]
    cdef Py_ssize_t starts[QUERY_LETTERS]
    cdef Py_ssize_t ends[QUERY_LETTERS]
    cdef Piece pieces[QUERY_LETTERS + 1]
    cdef int count, length

    @cython.locals(spaced=bint)
    cpdef Py_ssize_t read(self, str text, Py_ssize_t at) except -1
    @cython.locals(at=Py_ssize_t)
    cpdef list words_in(self, str text)
    cdef str cut(self, int first, int last)
    cdef Py_ssize_t _read_piece(self, str text, Py_ssize_t at) except -1
    cdef bint _compose(self, int accent) except -1
    @cython.locals(has_marks=bint, first=Py_ssize_t, last=Py_ssize_t)
    cdef void _fix_codes(self, str text, Py_ssize_t start, Py_ssize_t end)
