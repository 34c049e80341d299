cimport cython
from speller.core.records cimport *
from speller.text.source cimport TextView

cdef int LONGEST_CODE_SPAN, LONGEST_INDENT

cdef bint is_code(TextView text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
cdef bint marks_an_address(Py_UCS4 character) noexcept nogil
cdef bint mixes_digits_and_letters(TextView text, Py_ssize_t at) noexcept nogil
cdef bint joins_names(TextView text, Py_ssize_t at) noexcept nogil
cdef bint opens_a_call(TextView text, Py_ssize_t at) noexcept nogil
cdef bint is_sigil(TextView text, Py_ssize_t at) noexcept nogil
cdef bint is_mojibake(TextView text, Py_ssize_t at) noexcept nogil
cdef bint is_fragment(TextView text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
cdef bint is_hyphen(Py_UCS4 character) noexcept nogil
cdef Py_ssize_t end_of_code_span(TextView text, Py_ssize_t start) noexcept nogil
cdef bint lists_alternatives(TextView text, Py_ssize_t start, Py_ssize_t end) noexcept nogil
cdef bint opens_a_numeric_entity(TextView text, Py_ssize_t at) noexcept nogil
@cython.locals(is_one_tick=bint)
cdef bint escapes_an_apostrophe(TextView text, Py_ssize_t at) noexcept nogil
cdef bint is_slipped_apostrophe(TextView text, Py_ssize_t at) noexcept nogil
cdef bint is_clitic(TextView text, Py_ssize_t mark, Py_ssize_t at) noexcept nogil
cdef bint breaks_off(TextView text, Py_ssize_t at) noexcept nogil
cdef bint resumes(TextView text, Py_ssize_t at) noexcept nogil
cdef bint says_sic(TextView text, Py_ssize_t at) noexcept nogil
@cython.locals(accented=bint)
cdef bint has_accent(TextView text, Py_ssize_t space, int step) noexcept nogil
