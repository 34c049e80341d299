cimport cython
from libc.math cimport log
from speller.core.records cimport *
from speller.bayes.beta cimport Beta
from speller.core.table cimport Table, key_of
from speller.prior.lexicon cimport is_topical, lean_of
from speller.rank.evidence cimport Witness
from speller.rank.morphology cimport has_ee, has_particle, has_prefix, has_suffix, other_number
from speller.rank.passage cimport Passage, tokens_replaced
from speller.rank.protection cimport foreignness
from speller.rank.ranker cimport Ranker
from speller.rank.score cimport total
from speller.rank.surroundings cimport fit_for_two
from speller.search.candidates cimport has_two_words
from speller.text.sound cimport sound_alike

cdef Beta TYPO_RATE
cdef Table DETERMINERS, TITLES, REPEATABLE
cdef uint64_t ET
cdef double USUAL_GAP

@cython.final
cdef class Features:
    cdef Ranker ranker
    cdef Passage passage
    cdef Witness witness
    cdef float values[MAX_FEATURES]
    cdef const char* labels[MAX_FEATURES]
    cdef int count
    cdef float typo_rate  # of the other words in the passage

    cdef void gather(self, int i, bint asked) noexcept nogil
    cdef void gather_opinions(self, int i, const Opinion* typed, const Opinion* best) noexcept nogil
    cdef void _from_scores(self) noexcept nogil
    @cython.locals(is_new=bint)
    cdef void _from_word(self, int i) noexcept nogil
    @cython.locals(is_split=bint, can_split=bint, same=int, tail=int)
    cdef void _from_change(self, int i) noexcept nogil
    cdef void _from_two_words(self, int i, int origin, const Spelling* meant) noexcept nogil
    @cython.locals(name_like=bint, is_last=bint, is_closed=bint, is_surname=bint, capitalised=int, shouted=int, strange=int)
    cdef void _from_neighbours(self, int i) noexcept nogil
    @cython.locals(fragments=int, rival_away=int)
    cdef void _from_passage(self, int i) noexcept nogil
    @cython.locals(runs_on=bint, has_next=bint, left=uint64_t, is_repeated=bint, once=int, again=int)
    cdef void _from_document(self, int i) noexcept nogil
    cdef inline void _put(self, const char* name, float value) noexcept nogil
    cdef inline void _flag(self, const char* name, bint value) noexcept nogil
    cdef inline void _scale(self, const char* name, float value, float low, float high) noexcept nogil
    cdef inline void _count(self, const char* name, float count, float most) noexcept nogil
    cdef inline void _rate(self, const char* name, int count, Py_ssize_t words) noexcept nogil
    @cython.locals(is_one=bint, has_project=bint)
    cdef void _from_genre(self, const Word* word, const Word* rival, const Survey* survey) noexcept nogil
