from speller.core.records cimport *
from speller.text.characters cimport traits

cdef float NEVER, UNSEEN, NEW_LETTER, NEW_SWAP, LOST_ACCENT, ADDED_ACCENT, NEXT_KEY, STRAY_MARK
cdef Letter bare_seen[0x10000]

cdef float unseen_cost(const Letter* meant, int p, const Letter* typed, int q, bint ocr) noexcept nogil
cdef Letter _bare(Letter letter) noexcept nogil
