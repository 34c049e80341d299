cimport cython
from speller.core.records cimport *
from speller.core.table cimport key_of

@cython.locals(previous=Py_UCS4)
cdef void sound_of(const Spelling* word, Spelling* sound) noexcept nogil
cdef bint sound_alike(const Spelling* first, const Spelling* second) noexcept nogil
cdef Py_UCS4 _letter(const Spelling* word, int at) noexcept nogil
cdef bint _is_vowel(Py_UCS4 letter) noexcept nogil
@cython.locals(soft=bint, hushed=bint)
cdef Py_UCS4 _consonant(const Spelling* word, int at) noexcept nogil
