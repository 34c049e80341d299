cimport cython
from cpython.unicode cimport PyUnicode_FromKindAndData
from speller.core.records cimport *
from speller.channel.queries cimport log_spacing
from speller.query.lattice cimport Lattice
from speller.query.terms cimport set_terms

cdef float WITHIN, SERIOUS, FAINT, CONTENT_WORD, OWN_WORD

@cython.final
cdef class Beam:
    cdef Lattice lattice
    cdef Path paths[(QUERY_LETTERS + 1) * BEAM_WIDTH]
    cdef int sizes[QUERY_LETTERS + 1]
    cdef int chain[QUERY_LETTERS + 1]
    cdef Word nothing

    @cython.locals(last=int)
    cdef list readings(self, int wider, bint if_doubtful)
    cdef object as_typed(self)
    cdef void _run(self, float within) noexcept nogil
    @cython.locals(missing=bint, earlier='Arc*', previous='Arc*')
    cdef void _extend(self, int at, int a, float within) noexcept nogil
    @cython.locals(is_worded=bint, is_title=bint)
    cdef void _set_context(self, Arc* earlier, Arc* previous, Arc* arc, float* context) noexcept nogil
    cdef void _insert(self, int at, const Path* path) noexcept nogil
    @cython.locals(count=int)
    cdef int _trace(self, int at) noexcept nogil
    cdef bint _is_as_typed(self) noexcept nogil
    @cython.locals(earlier='Arc*', previous='Arc*', missing=int, strays=int, first=int)
    cdef object _reading(self, int count)
