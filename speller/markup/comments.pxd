cimport cython
from speller.markup.prose cimport Prose

@cython.locals(start=Py_ssize_t, indent=str)
cdef tuple _line(found, Py_ssize_t end)

@cython.final
cdef class Comments:
    cdef Prose prose
    cdef Py_ssize_t example_indent
    cdef list paragraph

    @cython.locals(
        at=Py_ssize_t, margin=Py_ssize_t, names_at=Py_ssize_t, indent=Py_ssize_t, text=str,
        follows_blank=bint, kind=object,
    )
    cpdef void read(self, list lines)
    cdef bint _has_prose(self, found) except -1
    cdef bint _is_code(self, str text, kind) except -1
    @cython.locals(first=Py_ssize_t, at=Py_ssize_t, start=Py_ssize_t, text=str, line=str, pieces=list)
    cdef void _end_paragraph(self)
