"""speller build, learn, info and train-channel."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from speller import Prior, Speller

SHOP = Path(__file__).parents[1] / "corpora" / "game-shop.txt"
OCR = Path(__file__).parent / "fixtures" / "ocr-pairs.csv"


def test_build_says_what_it_read_and_info_where_it_came_from(run):
    done = run("build", SHOP, "-", "-o", "shop.prior", input="quuxle 40\nthe 90\n")
    assert "game-shop.txt as running text: 1,409 words" in done.stderr
    assert "standard input as a frequency list: 130 words" in done.stderr
    shown = run("info", "shop.prior").stdout
    assert "game-shop.txt" in shown
    assert str(SHOP.parent) not in shown
    assert run("correct", "--prior", "shop.prior", "-t", "a quuxel").stdout == "a quuxle\n"


def test_a_corpus_can_be_the_prior(run):
    assert run("correct", "--prior", SHOP, "-t", "mario cart").stdout == "mario kart\n"


def test_learners_at_once_lose_nothing(run, tmp_path):
    run("build", SHOP, "-o", "shop.prior")
    (tmp_path / "shop.prior").chmod(0o640)
    with ThreadPoolExecutor(4) as pool:
        runs = list(
            pool.map(lambda _: run("learn", "shop.prior", input="We sell quuxles."), range(4))
        )
    assert [done.returncode for done in runs] == [0] * 4
    assert (
        sum(source.words for source in Prior.load(tmp_path / "shop.prior").info().sources) == 1421
    )
    assert os.name != "posix" or (tmp_path / "shop.prior").stat().st_mode & 0o777 == 0o640


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_failed_write_leaves_the_old_prior(run, tmp_path):
    run("build", SHOP, "-o", "shop.prior")
    before = (tmp_path / "shop.prior").read_bytes()
    command = f"ulimit -f 8; '{sys.executable}' -B -m speller learn shop.prior '{SHOP}'"
    done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, "speller: shop.prior: File too large\n")
    assert (tmp_path / "shop.prior").read_bytes() == before
    assert not list(tmp_path.glob(".*.partial"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "missing.txt", "-o", "x.prior"], "missing.txt: No such file"),
        (["build", "-o", "x.prior"], "standard input holds no words"),
        (["build", "notes.txt", "-o", "notes.txt"], "is not a speller model"),
        (["build", "notes.txt", "-o", "no/x.prior"], "no folder"),
        (["build", "notes.txt", "-o", "x.prior", "--concentration", "nan"], "concentration"),
        (["learn", "english", "notes.txt"], "built in"),
        (["learn", "notes.txt", "notes.txt"], "not a speller prior"),
        (["info", "x.prior"], "No such file"),
        (["train-channel", "notes.txt", "-o", "x.channel"], "notes.txt, line 2"),
    ],
)
def test_an_error_is_one_line_and_writes_nothing(run, tmp_path, arguments, message):
    (tmp_path / "notes.txt").write_text("teh,the\nalone\n")
    done = run(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize("base", ["learned", "none"])
def test_an_ocr_channel_opens_digits_and_marks_to_correction(run, tmp_path, base):
    assert run("train-channel", OCR, "-o", "ocr.channel", "--base", base).returncode == 0
    ocr = Speller(channel=tmp_path / "ocr.channel")
    typed = "Tlie o1d d0g wa1ked s1owly to the ri|ver."
    assert ocr.correct(typed) == "The old dog walked slowly to the river."
    assert Speller().correct("an o1d d0g") == "an o1d d0g"
    kept = "On the 3rd, Ann's mother-in-law sent 250ml to the U.S.A. and https://example.org/l0g."
    assert ocr.correct(kept) == kept
    assert (ocr.correct("I beleive it.") == "I believe it.") or base == "none"
