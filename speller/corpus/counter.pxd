cimport cython
from libc.stdlib cimport calloc, free
from libc.string cimport memset
from speller.core.records cimport *
from speller.prior.posterior cimport history_key
from speller.core.table cimport address_of, combine, key_of, place
from speller.text.characters cimport traits
from speller.text.queries cimport Query
from speller.text.scanner cimport Scanner

cdef int SLOTS

@cython.final
cdef class Counter:
    cdef Scanner scanner
    cdef Query query
    cdef WordCount* tallies
    cdef list forms, places
    cdef object buffer, counts
    cdef uint64_t* ngrams
    cdef Py_ssize_t used, room
    cdef uint64_t opening, closing, earlier, previous
    cdef long sentences
    cdef readonly long long waiting

    cdef int _count_passage(self) except -1
    cdef int _count_word(self, const Token* token, uint64_t key, uint64_t form_key) except -1
    cdef bint _tally(self, uint64_t key, uint64_t form_key, uint64_t count) except -1
    @cython.locals(at=Py_ssize_t, shape=int)
    cpdef void add_entry(self, str entry, uint64_t count)
    cdef void _follow(self, uint64_t key, uint64_t count) noexcept
    cdef void _emit(self, uint64_t key, uint64_t count) noexcept
