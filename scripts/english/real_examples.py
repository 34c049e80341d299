"""Examples from real repositories, whose labels are the typos that people fixed later.

An unlabelled word is not always right: about half of the well-known misspellings have no label. So
its label is taken to be what a typo would have too, if nobody had fixed it. How often a project
fixes its typos is estimated from those well-known ones.
"""

import random
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from english.dictionary import dictionary
from english.examples import RIGHT, WRONG, Examples, as_spelled, weighed
from english.misspellings import keyboard_slip
from english.repositories import Label, Text
from english.sources import codespell
from english.verdicts import read_verdicts
from speller import InputError, markup
from speller.api.engine import Account, Background, Engine
from speller.core.records import STANDARD
from speller.markup.zones import STRING, zone_at
from speller.prior.census import Census
from speller.rank.evidence import Evidence
from speller.text.patch import restyle

TYPOS = ("nonword", "realword", "space", "doubled")
USUALLY_FIXED, FIXED_IN_FICTION = 0.45, 0.9  # shares of typos; the novels are proofread
SUBTLE = 0.5  # a wrong real word is fixed this much less often
ALONE, AS_PLAIN_TEXT = 0.25, 0.12  # shares of files read with no project, and with no markup
AS_NOTES, NOTES_WEIGHT = 0.45, 0.6  # the share that is read again, as bare notes
# The paragraphs were chosen for having a typo, and have five times as many as the files do.
PARAGRAPH_WEIGHT = 0.1
SPOILED, REPEATED, SPOILED_WEIGHT = 0.007, 0.15, 0.03
LONG_WORD = re.compile(r"(?<![\w'’])[A-Za-z][a-z]{4,}(?![\w'’])")
NAME_IN_TICKS = re.compile(r"(?<=\s)(`+)([a-z][a-z -]{2,30})\1(?=[\s.,])")
LEADER = re.compile(r'^[ \t]*(?:/\*+!?|\*+/?|//[/!]?|#+|--|%+|r?""")?[ \t]?|\*/|"""', re.M)


def projects(texts: list[Text]) -> Iterator[tuple[list[Text], Census]]:
    for _, group in groupby(sorted(texts, key=lambda t: t.repository), lambda t: t.repository):
        own = list(group)
        census = Census(None, sum(len(text.source) for text in own))
        for text in own:
            census.add(text.source)
        census.finish()
        yield own, census


def add_repositories(
    examples: Examples, engine: Engine, texts: list[Text], paragraphs: list[Text]
) -> None:
    rng, fixed = random.Random(0), defaultdict(list)
    for paragraph in paragraphs:
        fixed[paragraph.repository].append(paragraph)
    for own, census in projects(texts):
        share, prose, spoiled = _share_fixed(own), [], []
        for text in own:
            as_text = text.format in ("markdown", "rst") and rng.random() < AS_PLAIN_TEXT
            background = Background(None if rng.random() < ALONE else census)
            try:
                account = engine.account(
                    text.source, "text" if as_text else text.format, background=background
                )
            except InputError:
                continue
            _add_file(examples, text, account, share)
            if text.genre != "fiction" and rng.random() < AS_NOTES:
                _add_as_notes(examples, engine, text, share)
            spoiled.append(_spoiled(text, account, rng))
            prose.append((text, account.text))
        _add_spoiled(examples, engine, spoiled, rng)
        paths = {text.path for text in own}
        for paragraph in fixed[own[0].repository]:
            if paragraph.path not in paths:  # or the project would hold the answer
                project = None if rng.random() < ALONE else census
                _add_paragraph(examples, engine, paragraph, *rng.choice(prose), project)


def _share_fixed(texts: list[Text]) -> float:
    if texts[0].genre == "fiction":
        return FIXED_IN_FICTION
    labelled = sum(label.wrong.lower() in well_known() for text in texts for label in text.labels)
    words = (
        word for text in texts for word in re.findall(r"(?<= )[a-z]{6,}(?=[ .,])", text.source)
    )
    seen = sum(word in well_known() for word in words)
    return min((labelled + 8 * USUALLY_FIXED) / (max(seen, labelled) + 8), FIXED_IN_FICTION)


@cache
def well_known() -> frozenset[str]:
    return frozenset(typed for typed, _ in codespell() if len(typed) > 5)


def _add_file(
    examples: Examples, text: Text, account: Account, share: float, weight: float = 1.0
) -> None:
    for verdict in weighed(account.verdicts):
        typed = verdict.hypotheses[0]
        if account.prose and zone_at(account.prose.zones, typed.start) >= STRING:
            continue  # these are never labelled
        start, end = account.origin(typed.start, typed.end)
        label = next((each for each in text.labels if each.start < end and start < each.end), None)
        read = read_verdicts().get(text.path, {}).get(start)
        if label and label.kind in TYPOS:
            if label.start == start:
                examples.add_mistake(verdict, as_spelled(label.right), weight, 3 * weight)
        elif label and label.kind == "inflection":
            continue
        elif label:
            examples.add(verdict, RIGHT, weight)
        elif read:
            examples.add_read(verdict, read, weight)
        elif typed.word in well_known() and text.genre != "fiction":
            examples.add(verdict, WRONG, weight)
        else:
            unfixed = 1 - share * (SUBTLE if verdict.status >= STANDARD else 1)
            examples.add(verdict, (1, unfixed, unfixed), weight)


def _add_as_notes(examples: Examples, engine: Engine, text: Text, share: float) -> None:
    """As release notes come: plain text, with names of code unmarked and no project around."""
    names = NAME_IN_TICKS.finditer(text.source)
    labels = [Label(*name.span(2), name[2], name[2], "name") for name in names]
    source = NAME_IN_TICKS.sub(lambda name: name[0].replace("`", " "), text.source)
    if text.format != "text":
        prose = markup.read(source, text.format, "en")
        plain = prose.text()[: next((at for at, zone in prose.zones if zone >= STRING), None)]
        account = Account(source, plain, prose, engine.decoders.weighed(plain)[0], [])
        _add_file(
            examples, text._replace(labels=text.labels + labels), account, share, NOTES_WEIGHT
        )


def _spoiled(text: Text, account: Account, rng: random.Random) -> Text:
    """With slips of the hand in a few words. Real fixes have too few in a project's own terms."""
    words = list(LONG_WORD.finditer(account.text))
    slips = {}
    for word in (word for word in words if rng.random() < SPOILED):
        typed = keyboard_slip(word[0].lower(), rng)
        if typed not in dictionary().words and typed != word[0].lower():
            again = (
                [other for other in words if other[0] == word[0]] if rng.random() < REPEATED else []
            )
            for each in [word, *rng.sample(again, min(len(again), 2))]:
                slips[account.origin(*each.span())] = word[0], restyle(typed, word[0], False)
    source, labels, done = "", [], 0
    for (start, end), (right, wrong) in sorted(slips.items()):
        if text.source[start:end] == right and start >= done:
            source += text.source[done:start]
            labels.append(Label(len(source), len(source) + len(wrong), wrong, right, "nonword"))
            source, done = source + wrong, end
    return text._replace(source=source + text.source[done:], labels=labels)


def _add_spoiled(examples: Examples, engine: Engine, texts: list[Text], rng: random.Random) -> None:
    for own, census in projects(texts):
        for text in (text for text in own if text.labels):
            background = Background(None if rng.random() < ALONE else census)
            account = engine.account(text.source, text.format, background=background)
            meant = {label.start: label.right.lower() for label in text.labels}
            for verdict in weighed(account.verdicts):
                start, _ = account.origin(*verdict.hypotheses[0][:2])
                is_in_code = (
                    account.prose
                    and zone_at(account.prose.zones, verdict.hypotheses[0].start) >= STRING
                )
                if start in meant and not is_in_code:
                    examples.add_mistake(verdict, meant[start], SPOILED_WEIGHT, 0.5)


def _add_paragraph(
    examples: Examples,
    engine: Engine,
    paragraph: Text,
    host: Text,
    host_prose: str,
    project: Census | None,
) -> None:
    """Its typos only, and as if it stood in another of its project's files."""
    is_code = paragraph.format.startswith("code:")
    source = LEADER.sub("", paragraph.source) if is_code else paragraph.source
    format = (
        paragraph.format
        if paragraph.format in markup.FORMATS
        else "rst"
        if "python" in paragraph.format
        else "markdown"
    )
    text = markup.prose_of(textwrap.dedent(source), format)
    prose, whole = (Census(f"{text}\n\n{rest}") for rest in (host_prose, host.source))
    verdicts, _ = engine.decoders.weighed(text, Evidence(prose, whole, project, False, 0, is_code))
    by_start = {verdict.hypotheses[0].start: verdict for verdict in weighed(verdicts)}
    for label in paragraph.labels:
        if label.kind in TYPOS and (verdict := by_start.get(_place(label, paragraph.source, text))):
            examples.add_mistake(verdict, as_spelled(label.right), PARAGRAPH_WEIGHT, 2)


def _place(label: Label, source: str, prose: str) -> int:
    """Where the label's word is in the prose, or -1."""
    pattern = re.compile(
        r"(?<![\w'’])" + r"\s+".join(map(re.escape, label.wrong.split())) + r"(?![\w'’])"
    )
    before, after = (
        [found.start() for found in pattern.finditer(each)] for each in (source, prose)
    )
    return (
        after[before.index(label.start)]
        if len(before) == len(after) and label.start in before
        else -1
    )
