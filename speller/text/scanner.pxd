cimport cython
from speller.core.records cimport *
from speller.core.table cimport Table, key_of
from speller.text.characters cimport spell, written
from speller.text.nonwords cimport breaks_off, end_of_code_span, is_code, is_fragment, is_hyphen, is_slipped_apostrophe, lists_alternatives, resumes, says_sic
from speller.text.patch cimport fold
from speller.text.source cimport TextView, look_at

cdef int ENOUGH_TOKENS
cdef Table ABBREVIATIONS

cdef class Garbling:
    cdef Py_ssize_t end_of_word(self, TextView text, Py_ssize_t start) noexcept nogil

@cython.final
cdef class Scanner:
    cdef TextView text
    cdef str held
    cdef Token tokens[MAX_TOKENS]
    cdef int count, codes
    cdef bint curly, quoted, in_speech, lenient
    cdef Garbling garbling
    cdef Py_ssize_t position
    cdef Py_ssize_t judged
    cdef Py_ssize_t code_end
    cdef Py_ssize_t span_end
    cdef Py_ssize_t word_end
    cdef int gap
    cdef bint gap_is_open
    cdef int words_on_line

    cdef void start(self, str text) noexcept
    cdef void start_at(self, const View* view) noexcept nogil
    cdef bint next_passage(self) noexcept nogil
    cdef bint _read_white(self) noexcept nogil
    cdef void _read_marks(self, Token* token) noexcept nogil
    @cython.locals(quoted=bint)
    cdef void _read_punctuation(self, Py_UCS4 character) noexcept nogil
    @cython.locals(plain=bint)
    cdef void _read_word(self, Py_ssize_t garbled_end) noexcept nogil
    @cython.locals(at=Py_ssize_t, length=Py_ssize_t, capitals=int, is_name=bint, i=Py_ssize_t)
    cdef uint32_t _read_letters(self, Token* token, Py_ssize_t garbled_end) noexcept nogil
    @cython.locals(plain=bint)
    cdef bint _in_code(self, Py_ssize_t start, Py_ssize_t end) noexcept nogil
    cdef bint _compose(self, Token* token) noexcept with gil
    cdef bint _ends_sentence(self) noexcept nogil
    cdef bint _goes_on(self, Py_ssize_t at) noexcept nogil
    cdef void _skip_non_word(self) noexcept nogil
    cdef void _close_gap(self, int at_least) noexcept nogil
