"""Chapters of proofread fiction, where an odd spelling is nearly always meant.

The corpora have little dialect, so some chapters' speakers are given an accent.
"""

import lzma
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from english.messy_text import WORD, Sample, Typist

NOVELS = ("domains/fiction", "general/fiction-20th")
CHAPTER = (30, 80, 200)  # paragraphs
IN_A_BOOK = (0, 0, 6, 30)  # other chapters, as its project
TYPO_RATE = 0.0002
ACCENTED, NARRATED = 0.3, 0.3  # shares of chapters, and of those where the narrator has it too
UNSCHOOLED = 0.08  # for each word with the accent, those with a common misspelling: "wich"
SPEECH = re.compile("“[^“”]+”")
# Model-written: how novelists spell accents.
SPELLINGS = r"""ing$:in’ ing$:in ^th:d ^th:z th$:f th:t ^w:v ^v:w ^v:f ^b:p d$:t er$:ah er$:a
ow$:er ^h:’ ea:a ee:a (?<=\w)e(?=[nvts]):i (?<=\w)i(?=[nsl]):ee oi:i ou:oo ol:oul ai:oi
t(?=r|er):th nd$:n’ st$:s’ (?<=\w)o(?=[nt]):a (?<=\w)a(?=[nt]):e (?<=\w)u(?=[sc]):i or:aw
ir:oi s$:sh y$:ee"""
HABITS = [habit.split(":") for habit in SPELLINGS.split()]


def novels(corpora: Path, typist: Typist) -> Iterator[Sample]:
    rng = random.Random(0)
    for name in NOVELS:
        with lzma.open(corpora / f"{name}.txt.xz", "rt", encoding="utf-8") as file:
            paragraphs = file.read().splitlines()
        chapters, start = [], 0
        while start < len(paragraphs):
            end = start + rng.choice(CHAPTER)
            chapters.append("\n\n".join(paragraphs[start:end]))
            start = end
        for text in chapters:
            book = tuple(rng.sample(chapters, rng.choice(IN_A_BOOK)))
            if rng.random() < ACCENTED:
                yield Sample(_accented(text, typist, rng), {}, False, True, book)
            else:
                sample = typist.write(text, TYPO_RATE, False, False)
                yield replace(sample, meant_as_typed=True, others=book)


def _accented(text: str, typist: Typist, rng: random.Random) -> str:
    """A speaker spells a word the same way each time, and leaves most words alone."""
    habits, share, salt = rng.sample(HABITS, rng.randint(2, 6)), rng.uniform(0.2, 0.7), rng.random()

    def say(word: re.Match[str]) -> str:
        said = word[0]
        draw = crc32(f"{salt}{said}".encode()) / 2**32
        if draw > 1 - share * UNSCHOOLED and (known := typist.misspellings.get(said)):
            said = max(known, key=known.__getitem__)
        elif draw < share:
            for sound, spelling in habits:
                said = re.sub(sound, spelling, said, count=1)
        return said

    if rng.random() < NARRATED:
        return WORD.sub(say, text[:12_000])
    speaks = rng.uniform(0.05, 0.5)
    return SPEECH.sub(lambda s: WORD.sub(say, s[0]) if rng.random() < speaks else s[0], text)
