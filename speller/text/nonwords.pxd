cimport cython
from speller.records cimport *
from speller.text.source cimport Source

cdef int LONGEST_CODE_SPAN, LONGEST_INDENT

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
cdef bint lists_alternatives(Source text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
cdef bint opens_a_numeric_entity(Source text, Py_ssize_t at) noexcept nogil
@cython.locals(is_one_tick=bint)
cdef bint escapes_an_apostrophe(Source text, Py_ssize_t at) noexcept nogil
cdef bint is_slipped_apostrophe(Source text, Py_ssize_t at) noexcept nogil
cdef bint is_clitic(Source text, Py_ssize_t mark, Py_ssize_t at) noexcept nogil
cdef bint breaks_off(Source text, Py_ssize_t at) noexcept nogil
cdef bint resumes(Source text, Py_ssize_t at) noexcept nogil
cdef bint says_sic(Source text, Py_ssize_t at) noexcept nogil
@cython.locals(accented=bint)
cdef bint has_accent(Source text, Py_ssize_t space, int step) noexcept nogil
