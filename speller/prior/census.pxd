cimport cython
from libc.stdlib cimport calloc, free, realloc
from speller.core.records cimport *
from speller.core.table cimport GOLDEN, Table, combine, finished, hashed, key_of, place
from speller.prior.lexicon cimport lean_of
from speller.prior.model cimport Model
from speller.text.characters cimport is_possessive
from speller.text.source cimport TextView, look_at

cdef Py_ssize_t MOST
cdef int STEADY, SHORTEST, FEWEST_SLOTS, CLEAR_MAJORITY

cdef uint64_t key_without(const Letter* letters, int length, int gone) noexcept nogil
cdef void* _allocated(size_t count, size_t size) except NULL nogil

@cython.final
cdef class Census:
    cdef TextView text
    cdef Usage* usages
    cdef uint16_t* pairs
    cdef uint16_t no_pair
    cdef Letter* letters
    cdef uint32_t* near
    cdef uint32_t* lines
    cdef Py_ssize_t line_slots
    cdef Py_ssize_t slots, used, pair_slots, near_slots, letter_count, letter_room, texts, elisions
    cdef readonly Py_ssize_t words
    cdef readonly Py_ssize_t length  # how much of the last text was counted

    cdef int clear(self, Py_ssize_t expected) except -1 nogil
    @cython.locals(at=Py_ssize_t, end=Py_ssize_t, line_end=Py_ssize_t, previous=uint64_t, pair=uint64_t, capitals=int, is_capital=int)
    cdef int count(self, const View* view) except -1 nogil
    @cython.locals(start=Py_ssize_t, gone=int, at=Py_ssize_t, key=uint64_t)
    cpdef int finish(self) except -1 nogil
    @cython.locals(at=size_t)
    cdef inline Usage* usage(self, uint64_t key) noexcept nogil
    cdef int pair_uses(self, uint64_t first, uint64_t second) noexcept nogil
    @cython.locals(american=int, british=int)
    cdef int dialect(self, Table traits) noexcept nogil
    cdef void survey(self, Model model, Survey* survey) noexcept nogil
    @cython.locals(at=Py_ssize_t, key=uint64_t, gaps=int, mark=uint32_t, is_copy=bint)
    cdef bint _is_a_copy(self, Py_ssize_t start, Py_ssize_t* end) noexcept nogil
    cdef inline bint _is_in_code(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    cdef int _count_parts(self, const Spelling* word, Py_ssize_t start) except -1 nogil
    cdef Usage* _count_word(self, const Letter* letters, int length, bint in_code) except NULL nogil
    cdef int _keep_letters(self, const Letter* letters, int length) except -1 nogil
    cdef inline void _count_pair(self, uint64_t key) noexcept nogil
    cdef inline uint16_t* _pair_slot(self, uint64_t key) noexcept nogil
    cdef int _grow(self) except -1 nogil
    cdef void _free(self) noexcept nogil
