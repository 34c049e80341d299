cimport cython
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_FromKindAndData, PyUnicode_KIND
from libc.string cimport memchr, memcpy
from speller.core.records cimport *
from speller.core.table cimport GOLDEN, combine
from speller.text.characters cimport traits

cdef extern from "Python.h":
    Py_UCS4 PyUnicode_READ(int kind, const void* data, Py_ssize_t index) nogil

cdef void look_at(str text, View* view) noexcept

@cython.final
cdef class TextView:
    cdef const void* data
    cdef int kind
    cdef Py_ssize_t length
    cdef void point_at(self, const View* view) noexcept nogil
    cdef str cut(self, Py_ssize_t start, Py_ssize_t end)
    cdef inline Py_UCS4 at(self, Py_ssize_t index) noexcept nogil
    cdef inline uint32_t traits_at(self, Py_ssize_t index) noexcept nogil
    cdef inline Py_ssize_t copy_small(self, Py_ssize_t index, Letter* letters, Py_ssize_t most) noexcept nogil
    cdef inline Py_ssize_t next_white(self, Py_ssize_t index) noexcept nogil
    cdef Py_ssize_t end_of_line(self, Py_ssize_t index) noexcept nogil
    @cython.locals(size=Py_ssize_t, at=Py_ssize_t, key=uint64_t, chunk=uint64_t)
    cdef uint64_t key_of_span(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
