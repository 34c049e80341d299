cimport cython
from speller.core.records cimport *
from speller.prior.model cimport Model
from speller.core.table cimport key_of
from speller.text.characters cimport is_possessive
from speller.text.scanner cimport Garbling
from speller.text.source cimport TextView

cdef float COMMON

cdef class OcrGarbling(Garbling):
    cdef Model model
    cdef uint8_t marks[0x10000]
    cdef uint8_t pairs[0x10000]
    @cython.locals(letters=int, small=int, strays=int, code=bint, before=int)
    cdef Py_ssize_t end_of_word(self, TextView text, Py_ssize_t start) noexcept nogil
    cdef Py_ssize_t _end_of_chunk(self, TextView text, Py_ssize_t start) noexcept nogil
    cdef bint _is_ordinary(self, TextView text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    cdef bint _is_word(self, TextView text, Py_ssize_t start, Py_ssize_t end) noexcept nogil

cdef int _pair(int before, int mark) noexcept nogil
@cython.locals(ordinal=bint)
cdef bint _is_quantity(TextView text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
