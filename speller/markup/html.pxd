cimport cython
from speller.markup.prose cimport Prose

cdef int INLINE, BLOCK, HIDDEN, RAW, EMPTY, OFTEN_UNCLOSED
cdef dict KINDS, ENDED_BY

@cython.final
cdef class Html:
    cdef Prose prose
    cdef str source, language
    cdef list open
    cdef Py_ssize_t end, hidden_at, alt_start, alt_end
    cdef bint hides

    @cython.locals(at=Py_ssize_t, after=Py_ssize_t)
    cpdef void read(self, Py_ssize_t start, Py_ssize_t end)
    cpdef Py_ssize_t depth(self)
    cpdef void close_to(self, Py_ssize_t depth)
    cdef Py_ssize_t _entity(self, Py_ssize_t start, Py_ssize_t at) except -1
    cdef Py_ssize_t _markup(self, Py_ssize_t start, Py_ssize_t at) except -1
    @cython.locals(closer=str)
    cdef Py_ssize_t _past_non_tag(self, Py_ssize_t at) except -1
    cdef Py_ssize_t _end_of_script(self, Py_ssize_t at) except -1
    @cython.locals(kind=int)
    cdef Py_ssize_t _start_tag(self, Py_ssize_t at) except -1
    @cython.locals(kind=int, depth=Py_ssize_t)
    cdef Py_ssize_t _end_tag(self, Py_ssize_t at) except -1
    cdef void _separate(self, int kind)
    @cython.locals(capitals=bint)
    cdef str _name(self, Py_ssize_t start)
    cdef Py_ssize_t _attributes(self, Py_ssize_t at, str element) except -1
    cdef Py_ssize_t _past_value(self, Py_ssize_t at) except -1
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t)
    cdef Py_ssize_t _past_code(self, Py_ssize_t at) except -1
    @cython.locals(quoted=bint)
    cdef void _weigh(
        self, str element, Py_ssize_t name_start, Py_ssize_t name_end, Py_ssize_t start, Py_ssize_t end
    )
    cdef inline Py_UCS4 _at(self, Py_ssize_t at) noexcept

cdef bint is_letter(Py_UCS4 character) noexcept
