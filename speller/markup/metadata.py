"""Finds the metadata at the top of a document, and the language that a document declares."""

import re

from speller.markup.inline import keep_value
from speller.markup.prose import Prose

FRONT_MATTER = re.compile(
    r"""\ufeff?\s*+(?:
        ---[ \t]*[\r\n]+(?=["']?[\w .$-]+["']?:|[\#{]).*?[\r\n](?:---|\.\.\.)  # YAML
      | \+\+\+[ \t]*[\r\n].*?[\r\n]\+\+\+  # TOML
      | ;;;[ \t]*[\r\n].*?[\r\n];;;  # JSON, as Hexo has it
      | \{\s*+"[\w-]++"\s*+:(?:[^\r\n]*\}|.*?[\r\n]\})  # and as Hugo has it
    )[ \t]*(?=[\r\n]|\Z)""",
    re.S | re.X,
)
# Pelican's and MultiMarkdown's "Key: value" lines. A note can start so too, so a key must be known.
HEADERS = re.compile(r"\ufeff?(?:[\w -]{1,30}+:[^\r\n]*+(?:\r\n?|\n|\Z)(?:[ \t]++\S.*+\n?)*+)++")
KNOWN_HEADER = re.compile(
    r"(?:^|[\r\ufeff])(?:title|slug|tags|category|authors?|date|lang|keywords|template|layout):",
    re.I | re.M,
)
DECLARATION = re.compile(
    r"""(?:^|[\r{,])[ \t]*+["':]?(?:lang|language|locale)["']?[ \t]*+[:=][ \t]*+["']?([a-z]++)""",
    re.I | re.M,
)
SUMMARY = re.compile(
    r"""(?:^|(?<=[\r\ufeff]))(?:[ \t]*+"(?=\w++"))?
    (?P<key>title|subtitle|description|summary|excerpt|abstract)"?[ \t]*+[:=][ \t]*+ (?:
        "(?P<double>(?:[^"\\]++|\\.)*+)" | '(?P<single>(?:[^']++|'')*+)'
      | (?:[>|][-+]?|(?=\w)) (?P<plain>(?:[^\r\n\#]++|(?<!\s)\#)*+
            (?:(?:\r\n?|\n)[ \t]++(?![\w-]++:|-[ ]|```)[^\r\n\#]++)*+)
    )""",
    re.I | re.M | re.X,
)
# Not "py", "go" or "ts", which a page may give as the language of its examples.
LANGUAGES = """en:english:american:british:usenglish:ukenglish:canadian:australian:newzealand
    af:afrikaans ar:arabic be bg:bulgarian bn br:breton bs ca:catalan cs:czech cy:welsh da:danish
    de:german:ngerman:austrian:naustrian:swissgerman:nswissgerman:germanb:deutsch el:greek
    eo:esperanto es:spanish et:estonian eu:basque fa:persian fi:finnish fil
    fr:french:francais:frenchb:acadian ga:irish gl:galician he:hebrew hi:hindi hr:croatian
    hu:hungarian:magyar id:indonesian:bahasa is:icelandic it:italian ja:japanese ko:korean la:latin
    lt:lithuanian lv:latvian mk ms:malay mt nb:no:nn:norsk:nynorsk:norwegian nl:dutch pl:polish
    pt:portuguese:portuges:brazil:brazilian ro:romanian ru:russian sk:slovak sl:slovene:slovenian
    sq:albanian sr:serbian sv:swedish sw ta th:thai tl tr:turkish uk:ukrainian ur vi:vietnamese
    zh:chinese"""
CODES = {name: names[:2] for names in LANGUAGES.split() for name in names.split(":")}


def end_of_front_matter(text: str) -> int:
    if found := FRONT_MATTER.match(text):
        return found.end()
    headers = HEADERS.match(text)
    if headers and KNOWN_HEADER.search(headers[0]):
        return headers.end()
    return int(text.startswith("\ufeff"))


def read_front_matter(prose: Prose, end: int) -> None:
    """Keeps the title and the description."""
    source = prose.source
    is_pelican = end > 0 and not FRONT_MATTER.match(source)
    for found in SUMMARY.finditer(source, 0, end):
        span = found.span(found.lastgroup or 0)
        keep_value(prose, *span)
        if is_pelican and found["key"].lower() == "title":
            prose.frozen.append((*span, "Pelican makes the page's address from its title"))


def is_foreign(prose: Prose, declared: str | None, language: str) -> bool:
    """Whether a language's name or code is known, and is not `language`. "" is any language."""
    code = CODES.get(declared.lower(), language) if language and declared else language
    if code != language:
        prose.foreign = prose.foreign or code
    return code != language


def declared_in(metadata: str) -> str | None:
    found = DECLARATION.search(metadata)
    return found and found[1]
