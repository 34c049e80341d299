cimport cython
from speller.core.records cimport *
from speller.channel.base cimport Channel
from speller.prior.index cimport sound_keys, spelling_keys
from speller.prior.model cimport Model
from speller.search.rare cimport RareWords
from speller.search.rewriter cimport Rewriter
from speller.search.shortlist cimport PRIOR_WEIGHT, Shortlist
from speller.search.stored cimport StoredRivals
from speller.core.table cimport key_of
from speller.text.characters cimport append, put_space, spell, written

cdef float NOTHING, BEAM, LONE_BEAM, WIDE_BEAM, FAR_ENOUGH, NO_GOOD_RIVAL, USUAL_SLIP, FAR_CEILING, SHORT_WORD, FAR_SOUND, PHRASE_WORD, SET_PHRASE
cdef int AS_A_NAME, SHORTEST_PHRASE, HABITS, LONG, SHORTLISTED, SHORTLISTED_LONE, KEPT, AMONG_TYPOS, MOST_KEPT, KEPT_FOR_STANDARD, STRETCHED

cdef inline bint has_two_words(const Candidate* candidate) noexcept nogil
cdef inline float log_frequency(const Candidate* candidate) noexcept nogil
cdef inline float context_free_score(const Candidate* candidate) noexcept nogil

@cython.final
cdef class Search:
    cdef Model model
    cdef Channel channel
    cdef Shortlist shortlist
    cdef StoredRivals stored
    cdef RareWords rare
    cdef Rewriter rewriter
    cdef int extra_reach
    cdef bint is_thrifty
    cdef Spelling typed
    cdef uint64_t typed_key
    cdef Candidate found[MAX_RIVALS]
    cdef int count, wanted, shortlisted, margin
    cdef float floor, beam, best, wider

    cdef void run(self, const Spelling* typed, const Word* word, int margin, int wanted) noexcept nogil
    cdef void find_likely(self, const Spelling* typed, const Word* word, int margin, bint lone, bint topical, int slack) noexcept nogil
    cdef float best_rival(self, const Word* word) noexcept nogil
    cdef inline void expect(self, uint64_t key) noexcept nogil
    @cython.locals(few=bint, is_thorough=bint)
    cdef void _start(self, const Word* word, int margin, int wanted, float beam) noexcept nogil
    @cython.locals(standard=bint, stays_near=bint, is_name=bint, stretched=bint)
    cdef void _look_around(self, const Spelling* typed, const Word* word, int wanted) noexcept nogil
    cdef bint can_stand_apart(self, const Letter* letters, int length, Word* word) noexcept nogil
    cdef void _look(self, const uint64_t* keys, int count, int reach, float ceiling) noexcept nogil
    cdef void _undo_rewrites(self, int reach) noexcept nogil
    cdef void _add_rare(self, bint any_edit, bint by_rules) noexcept nogil
    cdef void _respell(self, const Letter* letters, int length, int edits, float floor) noexcept nogil
    cdef void _split(self, bint standard) noexcept nogil
    cdef void _keep(self, Candidate* candidate) noexcept nogil
    cdef bint _squeeze(self) noexcept nogil
    cdef void _add_known(self, uint64_t key) noexcept nogil
    cdef void _split_twice(self) noexcept nogil
