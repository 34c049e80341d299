"""The tokenizer: cuts text into passages, and a passage into words.

A passage is all the context that a word gets. It ends at a blank line, at a line that ends a
sentence, or after a hundred words or so. Each token records the gap on either side of it;
numbers, addresses and other non-words leave no token, only a NON_WORD gap.
"""

from typing import Final

import cython

from speller.text.characters import word_set

if not cython.compiled:
    from speller.core.records import (
        ACCENT,
        AS_FRAGMENT,
        AS_NAME,
        CAPITAL,
        DIGIT,
        FOLDED,
        GLUE,
        HYPHEN,
        IN_QUOTATION,
        LETTER,
        LOWER,
        MAX_LETTERS,
        MAX_TOKENS,
        MAY_LACK_END,
        MAY_LACK_START,
        MIXED,
        NEWLINE,
        NON_WORD,
        OPENS_QUOTATION,
        PAUSE,
        PUNCTUATION,
        SIC,
        SIC_QUOTATION,
        SLASHED,
        SPACE,
        STOP,
        STRAY_TICK,
        TICK,
        TITLE,
        UNPROTECTED,
        UPPER,
        WHITE,
        WIDE_SPACE,
        Array,
        Token,
        View,
    )
    from speller.core.table import key_of
    from speller.text.characters import spell, written
    from speller.text.nonwords import (
        breaks_off,
        end_of_code_span,
        is_code,
        is_fragment,
        is_hyphen,
        is_slipped_apostrophe,
        lists_alternatives,
        resumes,
        says_sic,
    )
    from speller.text.patch import fold
    from speller.text.source import TextView, look_at

ENOUGH_TOKENS: Final = 100  # a passage ends with the sentence that reaches this many
ABBREVIATIONS: Final = word_set("al approx cf eg esp etc ie incl resp viz vs wrt")


class Garbling:
    """Lets a scanner take for a word what has more than letters in it."""

    def end_of_word(self, text: TextView, start: int) -> int:
        """Where the garbled word that starts here ends, or zero if none does."""
        return 0


class Scanner:
    tokens: Array[Token]

    def __init__(self, garbling: Garbling | None = None) -> None:
        self.text = TextView()
        self.garbling = garbling or Garbling()
        self.lenient = garbling is not None

    def phrases_in(self, text: str) -> list[list[str]]:
        """The runs of words, as written, that are context for each other."""
        phrases: list[list[str]] = []
        self.start(text)
        while self.next_passage():
            for i in range(self.count):
                if not i or self.tokens[i].before >= NON_WORD:
                    phrases.append([])
                phrases[len(phrases) - 1].append(text[self.tokens[i].start : self.tokens[i].end])
        return phrases

    def words_in(self, text: str) -> list[str]:
        return [word for phrase in self.phrases_in(text) for word in phrase]

    def spans_in(self, text: str) -> list[tuple[int, int]]:
        spans = []
        self.start(text)
        while self.next_passage():
            for i in range(self.count):
                spans.append((self.tokens[i].start, self.tokens[i].end))
        return spans

    def tokens_in(self, text: str) -> list[tuple[str, int, int, int]]:
        """Each word, folded, with its shape and the gaps before and after it."""
        found = []
        self.start(text)
        while self.next_passage():
            for i in range(self.count):
                token = self.tokens + i
                word = written(cython.address(token.spelling))
                found.append((word, token.shape, token.before, token.after))
        return found

    def start(self, text: str) -> None:
        view = cython.declare(View)
        self.held = text
        look_at(text, cython.address(view))
        self.start_at(cython.address(view))

    def start_at(self, view: View) -> None:
        self.text.point_at(view)
        self.position = 0
        self.judged = 0  # chunks that end by here have been through `is_code`
        self.code_end = 0
        self.span_end = 0
        self.word_end = 0
        self.words_on_line = 0
        self.gap = STOP  # the strongest separator since the last word

    def next_passage(self) -> bool:
        """Fills `tokens` and `count`. False at the end of the text."""
        self.count = 0
        self.codes = 0  # addresses, identifiers and the like
        self.curly = False  # whether the writer's apostrophes and quotes are
        self.quoted = False  # whether a quotation in single quotes is open
        self.in_speech = False  # and one in double quotes
        self.gap_is_open = False  # whether the last token still waits for its `after`
        while self.position < self.text.length:
            found = self.text.traits_at(self.position)
            garbled_end = self.garbling.end_of_word(self.text, self.position) if self.lenient else 0
            if found & LETTER or garbled_end:
                if self.count >= (ENOUGH_TOKENS if self.gap == STOP else MAX_TOKENS):
                    self._close_gap(NON_WORD)
                    return True
                self._read_word(garbled_end)
            elif found & WHITE:
                if self._read_white():
                    self._close_gap(NON_WORD)
                    self.gap = STOP
                    if self.count:
                        return True
                    self.curly, self.quoted, self.in_speech, self.codes = False, False, False, 0
            else:
                if found & DIGIT:
                    self._skip_non_word()
                else:
                    self._read_punctuation(self.text.at(self.position))
                self.position += 1
        self._close_gap(NON_WORD)
        return self.count > 0

    def _read_white(self) -> bool:
        """Passes white space, and says whether it ends a passage."""
        start, line_ends = self.position, 0
        while self.position < self.text.length:
            found = self.text.traits_at(self.position)
            if not found & WHITE:
                break
            character = self.text.at(self.position)
            self.position += 1
            if found & NEWLINE and not (character == "\r" and self.text.at(self.position) == "\n"):
                line_ends += 2 if character in "\f\u2029" else 1
            elif character == "\t" and not line_ends:  # between the cells of a table
                self.gap = max(self.gap, NON_WORD)
        if self.position > start + 1 or self.text.at(start) != " ":
            self.gap = max(self.gap, WIDE_SPACE)
        if line_ends:
            # A sentence runs on over a wrapped line, but not down a list or out of a heading.
            if self.words_on_line < 2 or self.text.traits_at(self.position) & CAPITAL:
                self.gap = max(self.gap, NON_WORD)
            self.words_on_line = 0
        return line_ends > 1 or (line_ends > 0 and self.gap == STOP)

    def _read_punctuation(self, character: str) -> None:
        at = self.position
        if character in '"“”':
            self.in_speech = character == "“" or (character == '"' and not self.in_speech)
        if character in "‘’“”":
            self.curly = True
        elif character == "`" and at >= self.span_end:
            self.span_end = max(end_of_code_span(self.text, at), at + 1)
            while self.text.at(self.span_end) == "`":
                self.span_end += 1
        elif character in "[({" and self.count and says_sic(self.text, at):
            last = cython.address(self.tokens[self.count - 1])
            quoted = self.text.at(last.end) in "\"”'’" or self.text.at(last.end + 1) in "\"”'’"
            last.hints |= SIC_QUOTATION if quoted else SIC
        if self.text.traits_at(at) & TICK and not self.text.traits_at(at + 1) & LETTER:
            self.quoted = character == "‘"
        if character in "!?" or (character == "." and self._ends_sentence()):
            self.gap = STOP
        elif is_hyphen(character) and at == self.word_end and self.text.traits_at(at + 1) & LETTER:
            self.gap = max(self.gap, HYPHEN)
        else:
            self.gap = max(self.gap, PAUSE)

    def _ends_sentence(self) -> bool:
        """Whether the full stop here is not part of an ellipsis, a pattern or an abbreviation."""
        at = self.position
        if self.text.at(at - 1) == "." or self.text.at(at + 1) == ".":
            return False
        if self.text.at(at + 1) in "*," and self._goes_on(at + 2):  # "core.* were", "etc., and"
            return False
        if not self.gap_is_open or at != self.word_end:
            return True
        last = cython.address(self.tokens[self.count - 1].spelling)
        if self._goes_on(at + 1) and ABBREVIATIONS.get(key_of(last.letters, last.length)):
            return False
        return last.length > (3 if self.tokens[self.count - 1].shape == TITLE else 1)

    def _goes_on(self, at: int) -> bool:
        """Whether a space and a small letter stand there."""
        return (
            self.text.at(at) == " " and self.text.traits_at(at + 1) & (LETTER | CAPITAL) == LETTER
        )

    def _read_word(self, garbled_end: int) -> None:
        token = cython.address(self.tokens[self.count])
        token.start = self.position
        found = self._read_letters(token, garbled_end)
        token.end = self.position
        self.words_on_line += 1
        # Most words stand between two spaces, after another word, and need none of the rules.
        plain = (
            token.start == self.word_end + 1
            and self.text.at(self.word_end) == " " == self.text.at(token.end)
            and self.word_end > 0
            and token.start >= self.span_end
        )
        if (
            (not (plain or garbled_end) and self._in_code(token.start, token.end))
            or found & GLUE
            or (found & ACCENT and not self._compose(token))
        ):
            self._skip_non_word()
            return
        token.hints = IN_QUOTATION if self.in_speech else 0
        if not plain:
            self._read_marks(token)
        token.garbled = garbled_end > 0
        token.before = self.gap
        self._close_gap(SPACE)
        self.count += 1
        self.word_end = token.end
        self.gap, self.gap_is_open = SPACE, True
        if self.text.at(token.end) == " " and self.text.traits_at(token.end + 1) & LETTER:
            self.position += 1

    def _read_marks(self, token: Token) -> None:
        """Those on either side of a word. The lexicon must settle what is only a hint."""
        start, end = token.start, token.end
        if is_fragment(self.text, start, end):
            token.protected = AS_FRAGMENT
        before, tick_after = self.text.at(start - 1), self.text.traits_at(end) & TICK
        if before in "'‘’" and (before == "’" or self.quoted) and not tick_after:
            token.protected = AS_FRAGMENT  # ’tis: this tick cannot open a quotation
        elif before in "'‘":
            self.quoted = True
            token.hints |= OPENS_QUOTATION | (0 if tick_after else MAY_LACK_START)
        elif before in '"“':
            token.hints |= OPENS_QUOTATION
        elif before == "/":
            token.hints |= SLASHED
        elif resumes(self.text, start):
            token.hints |= MAY_LACK_START
        if tick_after and not self.quoted:
            token.hints |= STRAY_TICK
        elif breaks_off(self.text, end):
            token.hints |= MAY_LACK_END

    def _read_letters(self, token: Token, garbled_end: int) -> int:
        """Reads a word's spelling and shape. Returns its characters' traits, all together."""
        at, capitals = self.position, 0
        length = self.text.copy_small(at, token.spelling.letters, MAX_LETTERS)
        if length and self.text.at(at - 1) == " " == self.text.at(at + length):
            token.spelling.length, token.shape, token.protected = length, LOWER, UNPROTECTED
            self.position += length
            return LETTER
        together = first = self.text.traits_at(at)
        if at and self.text.traits_at(at - 1) & GLUE and not self.text.traits_at(at - 2) & WHITE:
            together |= GLUE
        at += length
        found = self.text.traits_at(at)
        while (
            at < garbled_end
            or found & (LETTER | ACCENT | GLUE)
            or (found & TICK and self.text.traits_at(at + 1) & LETTER)
            or (found == PUNCTUATION | ord(";") and is_slipped_apostrophe(self.text, at))
        ):
            if length < MAX_LETTERS:
                token.spelling.letters[length] = found & FOLDED
                length += 1
            else:
                together |= GLUE
            if found & TICK and self.text.at(at) != "'":
                self.curly = True
            together |= found
            capitals += (found & CAPITAL) != 0
            small = self.text.copy_small(
                at + 1, token.spelling.letters + length, MAX_LETTERS - length
            )
            at, length = at + 1 + small, length + small
            found = self.text.traits_at(at)
        token.spelling.length = length
        token.shape = LOWER
        if capitals == 1 and first & CAPITAL:
            token.shape = TITLE
        elif capitals:
            token.shape = UPPER
            for i in range(self.position, at):
                if self.text.traits_at(i) & (LETTER | CAPITAL) == LETTER:
                    token.shape = MIXED
        # After OCR a stray capital is a misread letter. Three are still an acronym.
        is_name = token.shape == MIXED and (capitals > 2 or not self.lenient)
        token.protected = AS_NAME if is_name else UNPROTECTED
        self.position = at
        return together

    def _in_code(self, start: int, end: int) -> bool:
        if start >= self.judged:
            chunk_end = self.text.next_white(end)
            chunk_start = start
            while not self.text.traits_at(chunk_start - 1) & WHITE:
                chunk_start -= 1
            self.judged = chunk_end
            plain = chunk_start == start and chunk_end == end
            if (
                not plain
                and is_code(self.text, chunk_start, chunk_end)
                and not lists_alternatives(self.text, chunk_start, chunk_end)
            ):
                self.code_end = chunk_end
                self.codes += 1
        return start < self.code_end or start < self.span_end

    def _compose(self, token: Token) -> bool:
        """Respells a word that has combining accents as NFC, the form that models hold."""
        word = fold(self.text.cut(token.start, token.end))
        return spell(word, cython.address(token.spelling))

    def _skip_non_word(self) -> None:
        self._close_gap(NON_WORD)
        self.gap = NON_WORD

    def _close_gap(self, at_least: int) -> None:
        if self.gap_is_open:
            self.tokens[self.count - 1].after = max(self.gap, at_least)
            self.gap_is_open = False
