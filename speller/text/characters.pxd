cimport cython
from cpython.unicode cimport PyUnicode_FromKindAndData
from speller.core.records cimport *
from speller.core.table cimport key_of

cdef uint32_t traits_seen[0x10000]

cdef inline uint32_t traits(Py_UCS4 character) noexcept nogil
cdef uint32_t classify(Py_UCS4 character) noexcept with gil
cdef bint spell(str word, Spelling* spelling) except -1
cdef str written(const Spelling* spelling)
cdef inline void append(Spelling* spelling, const Letter* letters, int length) noexcept nogil
cdef inline bint is_possessive(const Letter* letters, int length) noexcept nogil
cdef bint is_ascii(const Letter* letters, int length) noexcept nogil
cdef int clitic_length(const Letter* letters, int length) noexcept nogil
cdef int place_of(Letter letter, const Letter* letters, int length) noexcept nogil
cdef void put_space(Spelling* spelling, int at) noexcept nogil
@cython.locals(vowels=int)
cdef bint has_vowel(const Letter* letters, int length) noexcept nogil
