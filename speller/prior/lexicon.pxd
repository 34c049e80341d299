cimport cython
from speller.core.records cimport *
from speller.core.table cimport Sketch, Table

cdef float UNHEARD_OF, RARE, TOPICAL, COST_STEP, BACKOFF_STEP, ABROAD_STEP, LEAN_STEP

cpdef int cost_of(double log_probability)
cdef inline float log_probability_of(int cost) noexcept nogil
cdef inline bint is_topical(const Word* word) noexcept nogil
cdef inline bint is_unusual(const Word* word) noexcept nogil
cdef Sketch standard_words(Table table, Sketch older)
cdef inline bint read_word(Table table, uint64_t key, Word* word) noexcept nogil
cdef inline float lean_of(Table technical, uint64_t key) noexcept nogil
