cimport cython
from speller.markup.prose cimport Prose

@cython.final
cdef class Rst:
    cdef Prose prose
    cdef str text
    cdef Py_ssize_t glossary_end, glossary_indent

    @cython.locals(
        at=Py_ssize_t, column=Py_ssize_t, start=Py_ssize_t, indent=Py_ssize_t, margin=Py_ssize_t,
        hangs=bint,
    )
    cdef void read(self)
    @cython.locals(end=Py_ssize_t, first=str)
    cdef Py_ssize_t _paragraph(self, Py_ssize_t start, Py_ssize_t indent, Py_ssize_t margin) except -1
    cdef Py_ssize_t _directive(self, str name, Py_ssize_t at, Py_ssize_t indent) except -1
    @cython.locals(is_substitution=bint)
    cdef Py_ssize_t _table(self, Py_ssize_t start, Py_ssize_t end) except -1
    cdef void _read_inline(self, Py_ssize_t start, Py_ssize_t end)

cdef Py_ssize_t _width(str indent) except -1
