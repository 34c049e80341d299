cimport cython
from libc.math cimport exp
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.channel.queries cimport log_spacing
from speller.prior.entries cimport Entries
from speller.prior.model cimport Model
from speller.query.beam cimport Beam
from speller.query.lattice cimport Lattice
from speller.search.cache cimport Cache
from speller.search.candidates cimport Search
from speller.search.stored cimport stored_rivals
from speller.text.queries cimport Query

cdef double _score(reading) except? 1
@cython.locals(top=double, total=double, score=double, best=dict, weighed=list)
cdef list _weighed(list readings)

@cython.final
cdef class QueryDecoder:
    cdef Lattice lattice
    cdef Beam beam
    cdef Query query
    cdef list catalogues

    @cython.locals(at=Py_ssize_t)
    cpdef list parts(self, str line, int wider=*)
    cdef list _readings(self, int wider)
    @cython.locals(catalogue=Entries)
    cdef object _as_entry(self)
    @cython.locals(typed=list, missing=int, strays=int, letters=int, done=int)
    cdef object _respaced(self, list words, double log_share)
