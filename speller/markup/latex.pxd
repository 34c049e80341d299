cimport cython
from speller.markup.prose cimport Prose

ctypedef Py_ssize_t Offset

@cython.final
cdef class Latex:
    cdef Prose prose
    cdef str text
    cdef list groups
    cdef set environments, verbatim
    cdef dict enders
    cdef bint in_preamble, in_aside
    cdef Offset doubted

    @cython.locals(start=Offset)
    cdef void read(self, Offset at, Offset end)
    @cython.locals(display=bint)
    cdef Offset _character(self, Py_UCS4 character, Offset at) except -1
    cdef Offset _symbol(self, str symbol, Offset at) except -1
    cdef Offset _command(self, str name, Offset at) except -1
    cdef Offset _enter(self, Offset at, int skipped, bint is_block) except -1
    cdef Offset _begin(self, Offset at) except -1
    cdef Offset _pass_environment(self, str name, Offset at) except -1
    cdef Offset _past_environment(self, str name, Offset at) except -1
    cdef void _aside(self, Offset start, Offset end)
    cdef void _doubt(self, Offset start, Offset end, str name)
    cdef void _open(self, bint is_block)
    cdef void _close(self)
    cdef Offset _past_arguments(self, Offset at, int count) except -1
    cdef Offset _past_group(self, Offset at) except -1
    @cython.locals(mark=str)
    cdef Offset _past_maths(self, Offset at, str closer) except -1
    cdef Offset _past_pair(self, Offset at, str opener, str closer) except -1
    cdef Offset _past(self, object pattern, Offset at) except -1
