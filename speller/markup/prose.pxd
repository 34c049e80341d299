cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Realloc
from cpython.unicode cimport PyUnicode_FromKindAndData
from speller.core.records cimport *

@cython.final
cdef class Prose:
    cdef readonly str source, format
    cdef readonly object extras
    cdef public bint muted
    cdef public str foreign
    cdef public Py_ssize_t listings, depth
    cdef public set names
    cdef public list veils, comments, titles, fitted, quoted, frozen, zones
    cdef public object references
    cdef list starts, origins
    cdef unsigned int* characters
    cdef Py_ssize_t length, capacity, next_veil, veiled, expected

    @cython.locals(veil_start=Py_ssize_t, veil_end=Py_ssize_t)
    cpdef void keep(self, Py_ssize_t start, Py_ssize_t end)
    cpdef void keep_from(self, str text, Py_ssize_t origin, Py_ssize_t start, Py_ssize_t end)
    @cython.locals(
        run=Py_ssize_t, at=Py_ssize_t, end=Py_ssize_t, origin=Py_ssize_t, piece=Py_ssize_t,
        size=Py_ssize_t,
    )
    cpdef void extend(self, Prose inner, list starts, list origins)
    cpdef void put(self, str text)
    cpdef void hole(self)
    cpdef void end_block(self)
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t)
    cdef (Py_ssize_t, Py_ssize_t) veil_after(self, Py_ssize_t at)
    @cython.locals(code=cython.uint, last=cython.uint, at=Py_ssize_t)
    cdef void _copy(self, str source, Py_ssize_t origin, Py_ssize_t start, Py_ssize_t end)
    cdef void _start_run(self, Py_ssize_t origin)
    cdef unsigned int _last(self) noexcept
    cdef void _reserve(self, Py_ssize_t more)
