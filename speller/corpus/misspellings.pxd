cimport cython
from libc.math cimport exp
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.model cimport Model
from speller.search.candidates cimport Search
from speller.core.table cimport key_of
from speller.text.characters cimport spell

cdef double NAME_ODDS, REPEAT_ODDS, HABIT, MOST_SLIPS
cdef int SHORT, STEADY, STEADY_MISSPELLING

@cython.final
cdef class MisspellingFinder:
    cdef Model base, draft
    cdef Search search
    cdef double total, alpha
    cdef bint _explains(self, const Candidate* rival, const Word* word, double count, bint name) noexcept
