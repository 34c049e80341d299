cimport cython
from libc.math cimport log
from speller.core.records cimport *
from speller.core.table cimport address_of
from speller.text.queries cimport Query

cdef int LONGEST, MOST_SPELLED

@cython.final
cdef class Entries:
    cdef readonly object file, weights, starts
    cdef object offsets, text
    cdef Query query
    cdef const Letter* letters
    cdef const uint32_t* suffixes
    cdef Py_ssize_t size, count
    cdef readonly double total
    cdef int rows[64 * 72]

    cpdef str written(self, Py_ssize_t number)
    cdef list words(self, Py_ssize_t number)
    cpdef double log_share(self, Py_ssize_t number) except? 1
    @cython.locals(low=Py_ssize_t, high=Py_ssize_t, letter=int, at=Py_ssize_t)
    cdef list spelled(self, str letters)
    @cython.locals(low=Py_ssize_t, high=Py_ssize_t)
    cpdef list branches(self, str letters, int most)
    @cython.locals(depth=int, size=int, at=int, least=int, edits=int, letter=int, end=Py_ssize_t)
    cdef void _walk(self, str typed, str head, Py_ssize_t low, Py_ssize_t high, int most, list found)
    cdef inline int _letter(self, Py_ssize_t suffix, Py_ssize_t depth) noexcept
    cdef Py_ssize_t _first_from(self, Py_ssize_t low, Py_ssize_t high, Py_ssize_t depth, int letter) noexcept
