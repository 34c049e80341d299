from typing import Any, Generic, Self, TypeVar, overload

T = TypeVar("T")
R = TypeVar("R", bound=Record)
N = TypeVar("N", int, float)

class Array(Generic[T]):
    """A C array, or a pointer into one."""

    def __getitem__(self, index: int) -> T: ...
    def __setitem__(self, index: int, value: T) -> None: ...
    @overload
    def __add__(self: Array[R], offset: int) -> R: ...
    @overload
    def __add__(self: Array[N], offset: int) -> Array[N]: ...
    def __sub__(self, offset: int) -> Self: ...

class Record:
    """A C struct, or a pointer to one."""

    def __getitem__(self, index: int) -> Self: ...
    def __setitem__(self, index: int, value: Self) -> None: ...
    def __add__(self, offset: int) -> Self: ...
    def __sub__(self, offset: int) -> Self: ...

def prefetch(address: object) -> None: ...

uint64_t: Any

MAX_LETTERS: int
GRID_WIDTH: int
MAX_TOKENS: int
MAX_RIVALS: int
QUEUE: int
RECENT: int
MOST_EDITS: int
CACHE_SLOTS: int
MAX_CHALLENGES: int
SKETCH_WORDS: int
MISSPELLED: int
MISSPACED: int
MAX_REWRITES: int
MAX_FEATURES: int
HIDDEN_UNITS: int
CLOZE_WINDOW: int
CLOZE_WIDTH: int
CLOZE_INPUTS: int
CLOZE_UNITS: int
SETTINGS: int
SUGGESTED: int
KEEP: int
REPORT: int
FIX: int
MAX_OUTCOMES: int
MAX_TEXTS: int
WORD_MARGIN: int
APOSTROPHE: int
BLANK: int

BUCKET: int
CHECK_SHIFT: int
ENTRY_SHIFT: int
MAX_KEYS: int
COUNT_BITS: int
MOST_COUNT: int
LETTER_CLASSES: int
LETTER_GRAMS: int

LETTER: int
CAPITAL: int
ACCENT: int
GLUE: int
DIGIT: int
WHITE: int
NEWLINE: int
TICK: int
PUNCTUATION: int
FOLDED: int

SPACE: int
WIDE_SPACE: int
HYPHEN: int
NON_WORD: int
PAUSE: int
STOP: int

LOWER: int
TITLE: int
UPPER: int
MIXED: int

UNKNOWN: int
MISSPELLING: int
SEEN: int
LISTED: int
STANDARD: int
PINNED: int

AS_TYPED: int
RESPELLED: int
SPLIT: int
JOINED: int
SHIFTED: int

class View(Record):
    data: int
    kind: int
    length: int

class Spelling(Record):
    length: int
    letters: Array[int]

class Token(Record):
    start: int
    end: int
    shape: int
    before: int
    after: int
    protected: bool
    hints: int
    garbled: bool
    spelling: Spelling

class Word(Record):
    key: int
    log_probability: float
    background: float
    backoff: float
    status: int
    name: bool
    offensive: bool
    in_ngrams: bool
    counted: int
    foreign_odds: float

class WordCount(Record):
    form: int
    word: int
    count: int

class Entry(Record):
    start: int
    letter_set: int
    length: int
    cost: int

class Match(Record):
    entry: Entry
    letters: Array[int]
    edits: int
    log_prior: float
    estimate: float

class Candidate(Record):
    first: Word
    second: Word
    letters: Array[int]
    length: int
    origin: int
    in_phrase: bool
    english_lift: float
    fit: float
    log_likelihood: float
    log_prior: float

class Rivals(Record):
    best: float
    start: int
    round: int
    count: int
    margin: int
    lone: bool

class CacheEntry(Record):
    word: Word
    rivals: Array[Rivals]
    known: bool
    spellable: bool

class Challenge(Record):
    rival: Candidate
    token: int
    needs: float

class Outcome(Record):
    text: int
    start: int
    end: int
    probability: float
    curly: bool
    action: int
    stands_out: int
    count: int
    spellings: Array[Spelling]

class Cell(Record):
    cost: float
    source: int
    to_go: int

class Grid(Record):
    start: int
    rows: int
    columns: int
    cells: Array[Cell]

MAY_LACK_START: int
MAY_LACK_END: int
STRAY_TICK: int
SIC: int
SIC_QUOTATION: int
SLASHED: int
OPENS_QUOTATION: int
