from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

cdef extern from *:
    """
    #if defined(__GNUC__)
    /* Without the asm, GCC drops calls to a function that does nothing but prefetch. */
    #define speller_prefetch(address) do { __builtin_prefetch(address); __asm__(""); } while (0)
    #else
    #define speller_prefetch(address) ((void) 0)
    #endif
    /* A second copy for processors with AVX2. It does the same sums, and gives the same results. */
    #if defined(__GLIBC__) && defined(__x86_64__) && defined(__GNUC__) && !defined(__clang__)
    #define speller_vectorized __attribute__((target_clones("avx2", "default"))) void
    #else
    #define speller_vectorized void
    #endif
    """
    ctypedef void vectorized "speller_vectorized"
    void prefetch "speller_prefetch" (const void* address) noexcept nogil

cpdef enum:
    MAX_LETTERS = 40  # a longer run of letters is not a word
    GRID_WIDTH = MAX_LETTERS + 1
    MAX_TOKENS = 256  # in a passage
    MAX_RIVALS = 64
    QUEUE = 128
    RECENT = 512
    MOST_EDITS = 32
    CACHE_SLOTS = 0x8000
    MAX_CHALLENGES = 1024
    SKETCH_WORDS = 0x8000
    MAX_REWRITES = 200
    MAX_CANDIDATES = MAX_RIVALS + 16
    NEIGHBOURS = 4  # words of a document or a project that can be rivals of one token
    NEAR_SHIFT = 8
    NEAR_CHECK = 0xFF
    MAX_FEATURES = 168
    HIDDEN_UNITS = 64
    SECOND_UNITS = 32
    CLOZE_WINDOW = 7
    CLOZE_WIDTH = 48
    CLOZE_INPUTS = CLOZE_WINDOW * CLOZE_WIDTH
    CLOZE_UNITS = 256
    SETTINGS = 144  # four shapes, and six gaps on each side
    MAX_OUTCOMES = 512
    SUGGESTED = 3
    QUERY_LETTERS = 255  # a longer query is read in parts
    MAX_ARCS = 2048
    BEAM_WIDTH = 12
    MAX_TEXTS = 512  # in one compiled call
    WORD_MARGIN = 10  # nats by which a rival may trail a dictionary word, before context
    ALPHABETS = 0x800  # Latin, Greek, Cyrillic, Hebrew and Arabic letters lie below it
    APOSTROPHE = 39
    BLANK = 32

# The layout of a prior's tables.
cpdef enum:
    BUCKET = 16  # n-gram slots in a cache line
    CHECK_SHIFT = 14
    ENTRY_SHIFT = 12
    MAX_KEYS = 40  # under which one word is indexed
    COUNT_BITS = 26
    MOST_COUNT = 0x3FFFFFF
    LETTER_CLASSES = 32
    LETTER_GRAMS = 0x100000

# A character's traits.
cpdef enum:
    LETTER = 0x10000
    CAPITAL = 0x20000
    ACCENT = 0x40000  # a combining mark
    GLUE = 0x80000  # holds a word together, but cannot be spelled
    DIGIT = 0x100000
    WHITE = 0x200000
    NEWLINE = 0x400000
    TICK = 0x800000  # an apostrophe or a single quote
    PUNCTUATION = 0x1000000
    FOLDED = 0xFFFF

# What stands between two words, from the least to the most that it separates them.
cpdef enum:
    SPACE, WIDE_SPACE, HYPHEN, NON_WORD, PAUSE, STOP

# What the marks around a word suggest.
cpdef enum:
    MAY_LACK_START = 1  # 'aving
    MAY_LACK_END = 2  # impossib—
    STRAY_TICK = 4  # a tick after it that closes no quotation
    SIC = 8
    SIC_QUOTATION = 16
    SLASHED = 32  # a slash joins it to the word before
    OPENS_QUOTATION = 64
    IN_QUOTATION = 128

# Why a token is never changed. rank/verdict.py has the words for each.
cpdef enum:
    UNPROTECTED, AS_NAME, AS_FRAGMENT, AS_LISTED, AS_OTHER_SCRIPT, AS_FOREIGN, AS_ACRONYM, AS_SIC, AS_PATH
    AS_IN_CORPUS

# The terms of ln P(c|context). rank/score.py says what each is.
cpdef enum:
    FREQUENCY, TRIGRAMS, CLOZE, ARTICLE, CORPUS, PHRASE, PHRASE_USES, OFF_TOPIC, PROJECT, DOCUMENT
    NAME, UNLISTED, POSSESSIVE, LOST_ACCENTS, OFFENSIVE, NEURAL, TERMS

# The terms of ln P(query). query/terms.py says what each is.
cpdef enum:
    WORD_FREQUENCY, GOOD_CONTEXT, POOR_CONTEXT, IN_PHRASE, INTO_PHRASE
    WHOLE_ENTRY, EACH_WORD, UNCOUNTED, OTHER_NUMBER
    KEPT_UNKNOWN, KEPT_MISSPELLING
    KEPT_SEEN, KEPT_LISTED, KEPT_NAME, KEPT_COUNTED, KEPT_SHORT, KEPT_STRANGE, KEPT_LONG
    MEANT_RESPELLED, MEANT_FAR, MEANT_FREQUENCY, MEANT_UNCOUNTED, MEANT_UNUSUAL, MEANT_SHORT
    MEANT_BY_EAR, MEANT_LONG, MEANT_RAISED, MEANT_OWN, QUERY_TERMS

# A word's traits: its dialect, its first sound, and above those the number of its pair of spellings.
cpdef enum:
    AMERICAN = 1
    BRITISH = 2
    EITHER_SIDE = 4  # as "realize" is, so it says nothing of a text's dialect
    SAID_WITH_VOWEL = 8
    SAID_WITH_CONSONANT = 16
    PAIR_SHIFT = 5

# A word's case pattern.
cpdef enum:
    LOWER, TITLE, UPPER, MIXED

# How far a prior vouches for a spelling.
cpdef enum:
    UNKNOWN  # never seen
    MISSPELLING  # seen, and known to be a misspelling
    SEEN  # seen in text, but in no dictionary
    LISTED  # only in the largest dictionaries
    STANDARD  # in an everyday dictionary
    PINNED  # right by decree, and never corrected

# How a candidate's words relate to the typed ones.
cpdef enum:
    AS_TYPED, RESPELLED, SPLIT, JOINED, SHIFTED, SPLIT_TWICE, UNDOUBLED

# What is done about a word.
cpdef enum:
    KEEP, REPORT, FIX, RECASE

# What may be wrong with a token.
cpdef enum:
    MISSPELLED = 1
    MISSPACED = 2
    WRONG_ARTICLE = 4

ctypedef uint16_t Letter  # lower case, composed, with a straight apostrophe

cdef struct View:  # of a string's characters
    const void* data
    int kind
    Py_ssize_t length

cdef struct Spelling:
    int length
    Letter letters[MAX_LETTERS]

cdef struct Token:
    Py_ssize_t start
    Py_ssize_t end
    uint8_t shape
    uint8_t before
    uint8_t after
    uint8_t protected
    uint8_t garbled
    uint8_t hints
    Spelling spelling

cdef struct Word:
    uint64_t key
    float log_probability
    float background  # the log probability before any corpus
    float backoff  # the lift of a next word that was never seen after this one
    uint8_t status
    uint8_t name
    uint8_t recase  # a user lists it with capitals, and it is no everyday word without them
    uint8_t offensive
    uint8_t in_ngrams
    uint8_t counted  # a bit for each corpus that counts it as a word
    float foreign_odds  # ln of how much more common the word is in some other language

cdef struct WordCount:
    uint64_t form
    uint64_t word
    uint64_t count

cdef struct Entry:
    uint32_t start
    uint32_t letter_set
    uint16_t length
    uint16_t cost

cdef struct Match:
    const Entry* entry
    const Letter* letters
    int edits
    float log_prior
    float estimate  # a guess at its score

cdef struct Candidate:
    Word first
    Word second  # only for SPLIT and SHIFTED
    const Letter* letters  # for RESPELLED, and JOINED with a length; the rest rearrange the typed ones
    int length  # of the first word
    short origin
    short middle  # the length of the middle word, for SPLIT_TWICE
    float inner  # ln P of that word; for SPLIT, what the search allows for the pair being usual
    float log_likelihood

cdef struct Score:
    float log_likelihood
    float terms[TERMS]
    float log_prior  # their weighted sum

cdef struct Opinion:  # a language model's, of one candidate
    float word  # ln P, after the words before it
    float after  # ln P of the words after it
    float pieces  # into which its tokenizer cuts the word

cdef struct Usage:
    uint64_t key
    uint32_t uses
    uint16_t in_code
    uint16_t capitals  # in mid-sentence
    uint16_t files
    uint16_t last_file

cdef struct Uses:  # of a word, leaving out the one being judged
    float in_prose
    float in_code
    float capitals
    float in_project
    float files

cdef struct Survey:  # of a document
    int once  # words in lower case that are outside the everyday dictionary, and are used once
    int again  # and more than once
    int in_code  # uses of any word
    int misspellings  # words that are known to be
    float lean  # towards technical text, of all its uses together

cdef struct Rivals:
    float best  # score, with no context
    uint16_t start
    uint16_t round
    uint8_t count
    uint8_t margin
    uint8_t lone

cdef struct CacheEntry:
    Word word
    Rivals rivals[2]
    float best_rival  # a bound on its score, where that is stored
    uint8_t known
    uint8_t spellable

cdef struct Challenge:
    const Candidate* rival
    int token
    float needs  # in lift

cdef struct Outcome:
    int text
    Py_ssize_t start
    Py_ssize_t end
    double probability
    bint curly
    uint8_t action
    uint8_t stands_out  # whether the first spelling does
    uint8_t varies  # whether it is to be spelled in the other dialect
    uint8_t undoubles
    uint8_t count
    Spelling spellings[SUGGESTED]

cdef struct Piece:  # of a query as typed: letters and digits, from `first` up to `last`
    int first, last
    int digits
    int lead  # letters before its first digit
    uint8_t spaced  # whether only white space parts it from the piece before
    uint8_t fixed

cdef struct Arc:  # a word that may have been meant by some letters of a query
    Word word
    const Letter* letters
    int length
    short first, last
    short strays  # spaces inside it
    uint8_t is_typed
    uint8_t is_respelled
    uint8_t sounds_alike
    float other_number  # ln of how much commoner the corpus's plural or singular of it is
    float log_likelihood  # of its letters
    float score  # with no context

cdef struct Path:
    float score
    short arc
    short back  # the path before it, among those that end where the arc starts
    short glued  # spaces missing so far

cdef struct Cell:
    float cost
    uint16_t source
    uint16_t to_go

cdef struct Grid:
    int start, rows, columns
    Cell cells[GRID_WIDTH * GRID_WIDTH]
