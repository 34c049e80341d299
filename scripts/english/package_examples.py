"""Examples from Debian's packages. Only well-known typos, and words with a verdict, count.

The words that were read are those that an earlier fit doubted. That choice goes by the features
alone, so the odds that are learned from them stay true.
"""

from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from zlib import crc32

from english.examples import WRONG, Examples, weighed
from english.packages import listed, package_files
from english.real_examples import projects, well_known
from english.repositories import Text
from english.verdicts import read_verdicts
from speller import InputError
from speller.api.engine import Account, Background, Engine

ALONE = {"text": 2, "other": 4}  # one file in this many is read with no project


def accounts(
    engine: Engine, files: list[Text], wanted: Container[str]
) -> Iterator[tuple[Text, Account]]:
    for own, census in projects(files):
        for text in (text for text in own if text.path in wanted):
            is_alone = crc32(text.path.encode()) % ALONE.get(text.format, ALONE["other"]) == 0
            background = Background(None if is_alone else census)
            try:
                yield text, engine.account(text.source, text.format, background=background)
            except InputError:
                continue


@cache
def read_packages(folder: Path) -> list[list[Text]]:
    """The files of each package that has verdicts."""
    names = {path.split("/")[0] for path in read_verdicts()}
    return [package_files(path) for name, path in listed(folder).items() if name in names]


def add_package(examples: Examples, engine: Engine, files: list[Text]) -> None:
    verdicts = read_verdicts()
    for text, account in accounts(engine, files, verdicts):
        for verdict in weighed(account.verdicts):
            start, _ = account.origin(*verdict.hypotheses[0][:2])
            if read := verdicts[text.path].get(start):
                examples.add_read(verdict, read)
            elif verdict.hypotheses[0].word in well_known():
                examples.add(verdict, WRONG)
