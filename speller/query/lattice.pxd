cimport cython
from speller.core.records cimport *
from speller.channel.queries cimport in_a_hurry, log_spacing
from speller.core.table cimport GOLDEN, finished, hashed, key_of
from speller.prior.model cimport Model
from speller.query.terms cimport set_terms
from speller.rank.morphology cimport other_number
from speller.search.cache cimport Cache
from speller.search.candidates cimport SHORT_WORD
from speller.text.characters cimport append, traits
from speller.text.edits cimport Ruler
from speller.text.queries cimport Query
from speller.text.sound cimport sound_alike

cdef float NOWHERE, NUMBER, EACH_CHARACTER, MODEL_NUMBER, RARE, MOST_SHARED, ODD_PAIR, EACH_GUESSED
cdef int SHORTEST_NAME, COUNTED_MARGIN, STANDARD_MARGIN, UNUSUAL_MARGIN
cdef int SHORTEST_GUESS, LONGEST_GUESS, GUESSES, MOST_SEARCHES

@cython.final
cdef class Lattice:
    cdef Model model
    cdef Cache cache
    cdef Query query
    cdef Ruler ruler
    cdef Arc arcs[MAX_ARCS]
    cdef int count, searches
    cdef float weights[QUERY_TERMS]
    cdef short piece_at[QUERY_LETTERS + 1]
    cdef float forward[QUERY_LETTERS + 1]
    cdef float backward[QUERY_LETTERS + 1]

    @cython.locals(is_known=bint)
    cdef bint start(self) noexcept nogil
    cdef void fill(self, int wider) noexcept nogil
    cdef inline bint is_boundary(self, int at) noexcept nogil
    cdef void _look_up(self, Piece* piece, Word* word) noexcept nogil
    cdef bint _has_stray_digit(self, const Piece* piece) noexcept nogil
    cdef void _add_other_number(self, Arc* arc) noexcept nogil
    cdef bint _is_pair(self, int i) noexcept nogil
    cdef bint _makes_pair(self, int at, const Word* word) noexcept nogil
    cdef bint _is_loose(self, int i) noexcept nogil
    cdef bint _may_cut(self, int at) noexcept nogil
    cdef bint _is_digit(self, int at) noexcept nogil
    cdef bint _joins_on(self, int i) noexcept nogil
    @cython.locals(state=uint64_t, is_number=bint, is_whole=bint, is_known=bint, last=int)
    cdef void _add_spelled(self, int first) noexcept nogil
    cdef bint _stands_apart(self, const Arc* arc) noexcept nogil
    @cython.locals(best=float, rest=float, score=float, is_new=bint, first=int, last=int, at=int)
    cdef void _guess_inside(self, const Piece* piece) noexcept nogil
    @cython.locals(state=uint64_t, is_number=bint, rest=float, last=int)
    cdef void _add_endings(self, const Piece* piece, int first) noexcept nogil
    @cython.locals(margin=int, is_odd=bint, is_new=bint)
    cdef void _add_rivals(self, int i, int wider) noexcept nogil
    @cython.locals(slack=int, renumbered=uint64_t)
    cdef void _search(self, int first, int last, int margin, float apart) noexcept nogil
    cdef void _spell(self, int first, int last, Spelling* spelling) noexcept nogil
    cdef Arc* _new(self, int first, int last) noexcept nogil
    cdef void _keep(self, Arc* arc) noexcept nogil
