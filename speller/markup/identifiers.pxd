cimport cython
from speller.markup.prose cimport Prose

cdef int SHORTEST_PART, LONGEST_IDENTIFIER

@cython.locals(start=Py_ssize_t, end=Py_ssize_t, name=str)
cpdef void read_identifiers(Prose prose, str code)
cdef inline bint _is_in_word(Py_UCS4 character)
@cython.locals(start=Py_ssize_t, end=Py_ssize_t)
cdef void _read_parts(Prose prose, str name, Py_ssize_t origin)
cdef inline bint _is_lower(Py_UCS4 character) noexcept
cdef inline bint _is_upper(Py_UCS4 character) noexcept
