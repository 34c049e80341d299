"""Reads HTML, whole or in the pieces that Markdown holds.

It follows the standard's tokenizer. Of the tree it keeps only the open elements, which is enough
to tell where one that holds no prose ends.
"""

import re
from typing import Final

import cython

from speller.markup import elements
from speller.markup.embedded import DISPLAY_MATHS, TEMPLATE, TEX, directives_in
from speller.markup.inline import keep_value
from speller.markup.limits import DEEPEST_NESTING, too_deep
from speller.markup.metadata import declared_in, end_of_front_matter, is_foreign, read_front_matter
from speller.markup.patterns import spans_of

if not cython.compiled:
    from speller.markup.prose import Prose

# Copies, which the .pxd gives C types.
INLINE: Final = elements.INLINE
BLOCK: Final = elements.BLOCK
HIDDEN: Final = elements.HIDDEN
RAW: Final = elements.RAW
EMPTY: Final = elements.EMPTY
OFTEN_UNCLOSED: Final = elements.OFTEN_UNCLOSED
KINDS: Final = elements.KINDS
ENDED_BY: Final = elements.ENDED_BY

ENTITY: Final = re.compile(r"&#?[0-9A-Za-z]{1,32};?")
COMMON_ENTITIES: Final = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&nbsp;": " "}
NOT_ALT: Final = re.compile(r"[\\^=$<{@]")  # a formula's source, or a template's code
COMMENT_END: Final = re.compile(r"--!?>")
# Code whose end is missing is only text, except that PHP's last tag may be left open.
CODE: Final = re.compile(
    r"<%(?:[^<%]++|<(?!%)|%(?!>))*+%>"
    r"|<\?(?:php|=)(?:[^?]++|\?(?!>))*+(?:\?>)?"
    r"|<\?\s(?:[^<?]++|<(?!\?)|\?(?!>))*+\?>"
)
SCRIPT_MARKS: Final = re.compile(r"<!(?=--)|-->|</?script(?=[\s/>])", re.I)
RAW_ENDS: Final = {
    name: re.compile(rf"</{name}(?=[\s/>])", re.I) for name, kind in KINDS.items() if kind & RAW
}


def read(prose: Prose, language: str) -> None:
    source = prose.source
    body = end_of_front_matter(source)
    if not is_foreign(prose, declared_in(source[:body]), language):
        prose.veils = sorted(
            [*spans_of(source, TEMPLATE, TEX, DISPLAY_MATHS), *directives_in(source)]
        )
        read_front_matter(prose, body)
        Html(prose, language).read(body, len(source))


class Html:
    open: list[str]

    def __init__(self, prose: Prose, language: str) -> None:
        """Text in another `language` is left out. With "", the first that is named is the one."""
        self.prose = prose
        self.source = prose.source
        self.language = language
        self.open = []
        self.hidden_at = 0  # how many elements were open when one muted the prose

    def read(self, start: int, end: int) -> None:
        source, at = self.source, start
        self.end = end
        while at < end:
            character = source[at]
            if character != "<" and character != "&":
                at += 1
                continue
            after = self._markup(start, at) if character == "<" else self._entity(start, at)
            if after > at:
                start = at = after
            else:
                at += 1
        self.prose.keep(start, end)

    def depth(self) -> int:
        return len(self.open)

    def close_to(self, depth: int) -> None:
        while len(self.open) > depth:
            self.open.pop()
        if depth < self.hidden_at:
            self.hidden_at = 0
            self.prose.muted = False

    def _entity(self, start: int, at: int) -> int:
        """Like `_markup`, it keeps the text from `start` and returns where text goes on."""
        found = None if self.hidden_at else ENTITY.match(self.source, at, self.end)
        if not found:
            return at
        self.prose.keep(start, at)
        meaning = COMMON_ENTITIES.get(found[0])
        if meaning is None:
            from html import unescape

            meaning = unescape(found[0])
        self.prose.put(meaning)
        return found.end()

    def _markup(self, start: int, at: int) -> int:
        first = self._at(at + 1)
        if not is_letter(first) and first not in "/!?%":
            return at
        if first == "%" and not CODE.match(self.source, at, self.end):
            return at
        self.prose.keep(start, at)
        if is_letter(first):
            return self._start_tag(at + 1)
        if first == "/" and is_letter(self._at(at + 2)):
            return self._end_tag(at + 2)
        after = self._past_non_tag(at)
        if first == "!":
            self.prose.comments.append((at, after))
        else:
            self.prose.hole()
        return after

    def _past_non_tag(self, at: int) -> int:
        """Comments, declarations, and the code of PHP, ERB and the like."""
        found = CODE.match(self.source, at, self.end)
        if not found and self.source.startswith("<!--", at):
            found = COMMENT_END.search(self.source, at + 2, self.end)
            return found.end() if found else self.end
        if found:
            return found.end()
        closer = "]]>" if self.source.startswith("<![CDATA[", at) else ">"
        after = self.source.find(closer, at + 2, self.end)
        return self.end if after < 0 else after + len(closer)

    def _end_of_script(self, at: int) -> int:
        """Inside <!-- -->, a script may write a whole script element of its own."""
        commented = nested = False
        for mark in SCRIPT_MARKS.finditer(self.source, at, self.end):
            if mark[0].startswith("</"):
                if not nested:
                    return mark.start()
                nested = False
            elif mark[0] in ("<!", "-->"):
                commented, nested = mark[0] == "<!", nested and mark[0] == "<!"
            else:
                nested = commented
        return self.end

    def _start_tag(self, at: int) -> int:
        name = self._name(at)
        kind = KINDS.get(name, 0)
        while kind & BLOCK and self.open and name in ENDED_BY.get(self.open[self.depth() - 1], ()):
            self.close_to(len(self.open) - 1)
        self.hides = kind & HIDDEN or name == "option"  # whose text is sent, if it has no value
        self.alt_start = self.alt_end = 0
        at = self._attributes(at + len(name), name)
        if self.alt_end and not (
            self.hides or NOT_ALT.search(self.source, self.alt_start, self.alt_end)
        ):
            keep_value(self.prose, self.alt_start, self.alt_end)
        if name == "img" and self._at(at).islower():
            self.prose.hole()  # a picture of a word's first letter
        else:
            self._separate(kind)
        self.prose.listings += name == "pre"
        if kind & RAW and self._at(at - 2) != "/":
            if name == "script":
                at = self._end_of_script(at)
            else:
                found = RAW_ENDS[name].search(self.source, at, self.end)
                at = found.start() if found else self.end
            if at < self.end:
                return at
        if kind & EMPTY or (self._at(at - 2) == "/" and name not in ("pre", "code")):
            return at
        if self.hides and not self.hidden_at:
            if not kind & BLOCK and name != "sup":  # a footnote's mark leaves its word a word
                self.prose.hole()
            self.prose.muted, self.hidden_at = True, len(self.open) + 1
        elif kind & OFTEN_UNCLOSED and not (
            self.hidden_at and name == self.open[self.hidden_at - 1]
        ):
            return at
        self.open.append(name)
        if len(self.open) > DEEPEST_NESTING:
            raise too_deep()
        return at

    def _end_tag(self, at: int) -> int:
        name = self._name(at)
        kind = KINDS.get(name, 0)
        for depth in range(len(self.open) - 1, -1, -1):
            if self.open[depth] == name:
                self.close_to(depth)
                break
            if kind & INLINE and depth < self.hidden_at:  # a stray one does not end code
                break
        self._separate(kind)
        at += len(name)
        while at < self.end and self._at(at) != ">":
            at += 1
        return min(at + 1, self.end)

    def _separate(self, kind: int) -> None:
        if kind & BLOCK:
            self.prose.end_block()
        elif not kind & INLINE:
            self.prose.put("\t")  # ends the context, but not the passage

    def _name(self, start: int) -> str:
        at, capitals = start, False
        while self._at(at) > " " and self._at(at) not in "/>=":
            capitals |= "A" <= self._at(at) <= "Z"
            at += 1
        name = self.source[start:at]
        return name.lower() if capitals and name.isascii() else name

    def _attributes(self, at: int, element: str) -> int:
        """Returns where the tag ends. Sets `hides` if an attribute says that it holds no prose."""
        name_start = name_end = at
        while at < self.end:
            character = self._at(at)
            if character == ">":
                return at + 1
            if character == "=":
                at += 1
                while at < self.end and self._at(at) <= " ":
                    at += 1
                value_start, at = at, self._past_value(at)
                if not self.hidden_at:
                    self._weigh(element, name_start, name_end, value_start, at)
            elif character in "<{":
                at = self._past_code(at)
            else:
                if character > " ":
                    if at != name_end:
                        name_start = at
                    name_end = at + 1
                at += 1
        return self.end

    def _past_value(self, at: int) -> int:
        source, quote = self.source, self._at(at)
        if quote in "\"'":
            at += 1
            while at < self.end and source[at] != quote:
                at = self._past_code(at) if source[at] == "<" else at + 1
            return min(at + 1, self.end)
        while self._at(at) > " " and self._at(at) != ">":
            at = self._past_code(at) if self._at(at) in "<{" else at + 1
        return at

    def _past_code(self, at: int) -> int:
        """A template's code inside a tag may have quotes and a ">" of its own."""
        if self._at(at) == "{":
            start, end = self.prose.veil_after(at)
            return min(end, self.end) if start == at else at + 1
        found = CODE.match(self.source, at, self.end)
        return found.end() if found else at + 1

    def _weigh(self, element: str, name_start: int, name_end: int, start: int, end: int) -> None:
        if self._at(name_start) not in "aclstvxACLSTVX":
            return
        name = self._name(name_start)
        quoted = self._at(start) in "\"'"
        if name == "class":
            if element != "body" and element != "html":
                self.hides |= elements.marks_code(self.source[start + quoted : end - quoted])
        elif name == "alt" and quoted and element in ("img", "area"):
            self.alt_start, self.alt_end = start + 1, end - 1
        elif name == "value" and element == "option":
            self.hides = False
        elif name in ("lang", "xml:lang", "translate", "spellcheck"):
            value = self.source[start + quoted : end - quoted].strip().lower()
            if name == "spellcheck":
                self.hides |= value == "false"
            elif name == "translate":  # on the whole page, it only turns off the browser's offer
                self.hides |= value == "no" and element != "html" and element != "body"
            elif (language := re.split("[-_]", value)[0]).isalpha():
                self.language = self.language or language
                if language != self.language:
                    self.hides, self.prose.foreign = True, self.prose.foreign or language

    def _at(self, at: int) -> str:
        return self.source[at] if 0 <= at < self.end else " "


def is_letter(character: str) -> bool:
    return "a" <= character <= "z" or "A" <= character <= "Z"
