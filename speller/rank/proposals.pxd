cimport cython
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.core.table cimport key_of, place
from speller.prior.census cimport Census, key_without
from speller.rank.passage cimport Passage, tokens_replaced
from speller.search.candidates cimport Search, context_free_score, has_two_words
from speller.search.shortlist cimport PRIOR_WEIGHT
from speller.text.characters cimport append, is_possessive, place_of, put_space
from speller.text.edits cimport Ruler

cdef int CAPITALISED_MARGIN, ASKED_MARGIN, FAR_COMMONER
cdef Letter article_letters[2]

@cython.final
cdef class Proposals:
    cdef Passage passage
    cdef Channel channel
    cdef Search search
    cdef Ruler ruler
    cdef Candidate found[MAX_CANDIDATES]
    cdef int count, neighbours
    cdef bint is_telling

    cdef void start(self, int i) noexcept nogil
    cdef void spell_out(self, int i, const Candidate* candidate, Spelling* meant) noexcept nogil
    cdef void add_other_article(self, int i) noexcept nogil
    @cython.locals(length=int, at=Py_ssize_t)
    cdef void add_neighbours(self, int i, Census census) noexcept nogil
    @cython.locals(count=int)
    cdef void add_respellings(self, int i, int wanted) noexcept nogil
    @cython.locals(both_known=bint)
    cdef void add_respacings(self, int i) noexcept nogil
    cdef bint _add_word(self, int i, const Letter* letters, int length) noexcept nogil
    cdef void _add_undoubled(self, int i) noexcept nogil
    cdef void _add_respaced(self, int i, Candidate* candidate) noexcept nogil
    @cython.locals(is_stray=bint)
    cdef bint _fits_punctuation(self, int i, const Candidate* candidate) noexcept nogil
    cdef void _run_together(self, int i, int tokens, Spelling* letters) noexcept nogil
