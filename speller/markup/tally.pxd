cimport cython

@cython.locals(wanted=bytearray, word=str, start=Py_ssize_t, at=Py_ssize_t)
cpdef dict tally(str text, set words)
cdef bint _is_letter(Py_UCS4 character) noexcept
cdef int _signature(str text, Py_ssize_t start, Py_ssize_t end) noexcept
