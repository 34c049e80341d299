cimport cython
from speller.records cimport *
from speller.table cimport Table

cdef float UNHEARD_OF, COST_STEP, BACKOFF_STEP, ABROAD_STEP

cpdef int cost_of(double log_probability)
cdef float log_probability_of(int cost) noexcept nogil
cdef bint read_word(Table table, uint64_t key, Word* word) noexcept nogil
