from speller.records cimport *
from speller.text.source cimport Source

cdef int LONGEST_CODE_SPAN

cdef bint is_code(Source text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
cdef bint marks_an_address(Py_UCS4 character) noexcept nogil
cdef bint mixes_digits_and_letters(Source text, Py_ssize_t at) noexcept nogil
cdef bint joins_names(Source text, Py_ssize_t at) noexcept nogil
cdef bint opens_a_call(Source text, Py_ssize_t at) noexcept nogil
cdef bint is_sigil(Source text, Py_ssize_t at) noexcept nogil
cdef bint is_mojibake(Source text, Py_ssize_t at) noexcept nogil
cdef bint is_fragment(Source text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
cdef bint is_hyphen(Py_UCS4 character) noexcept nogil
cdef Py_ssize_t end_of_code_span(Source text, Py_ssize_t start) noexcept nogil
