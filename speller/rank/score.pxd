from speller.core.records cimport *

cdef inline void add_up(Score* score, const float* weights) noexcept nogil
cdef inline float total(const Score* score) noexcept nogil
