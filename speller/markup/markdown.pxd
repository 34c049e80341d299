cimport cython
from speller.markup.html cimport Html
from speller.markup.prose cimport Prose

@cython.final
cdef class Markdown:
    cdef Prose prose
    cdef Html html
    cdef list code
    cdef str language
    cdef object directive
    cdef Py_ssize_t depth, passed, html_depth

    @cython.locals(start=Py_ssize_t, end=Py_ssize_t, kind=str)
    cdef void read(self)
    cdef void _leaf(self, str kind, object content, Py_ssize_t start, Py_ssize_t end)
    @cython.locals(name=str)
    cdef bint _start(self, object tag, Py_ssize_t start, Py_ssize_t end) except -1
    cdef void _end(self, str name, Py_ssize_t end)

cdef tuple _unwrapped(object event)
