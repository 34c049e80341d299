"""The experiment commands, and the pages and tables that they save."""

import csv
import json
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner

from speller.cli.commands import speller as command_line

SHOP = str(Path(__file__).parents[1] / "corpora" / "game-shop.txt")
MARKUP = "<img src=x onerror=alert(1)>"
ODD_NAME = "_$x^$ & y.txt"
PAIRS = f"I dont know.\tI don't know.\n=1+1 {MARKUP} cat\x1b[2J\t=1+1 {MARKUP} dog\x1b[2J\n"


@pytest.fixture
def call(tmp_path, monkeypatch):
    """In this process, so that matplotlib is loaded once."""
    monkeypatch.chdir(tmp_path)
    Path("pairs.tsv").write_text(PAIRS)
    Path(ODD_NAME).write_bytes(Path(SHOP).read_bytes())
    return lambda *arguments, input=None: CliRunner().invoke(
        command_line, arguments, input, catch_exceptions=False
    )


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["evaluate", "pairs.tsv"], "never proposed"),
        (["evaluate", SHOP], "synthetic"),
        (["compare", "--prior", "english", "--prior", ODD_NAME, "-t", "<b> mario cart"], "<b>"),
        (["compare", "--prior", ODD_NAME, "--pairs", "pairs.tsv"], "really better"),
        (["select", "pairs.tsv", "--prior", ODD_NAME], ODD_NAME),
        (["curve", SHOP, "--pairs", "pairs.tsv", "--points", "4"], "95% band"),
        (["sequence", SHOP, "--word", "kart,quorvex"], "P(kart)"),
        (["sequence", "--trials", "h,h,t"], "Beta(3, 2)"),
        (["sequence", "--pairs", "pairs.tsv"], "Beta(2, 2)"),
    ],
)
def test_each_prints_a_table_and_saves_a_page_that_stands_alone(call, arguments, shown):
    result = call(*arguments, "--report", "page.html", "--csv", "rows.csv")
    assert result.exit_code == 0 and shown in result.stdout and "\x1b" not in result.stdout
    page = Page("page.html")
    assert shown in page.text and {"svg", "table"} <= page.tags
    assert not page.tags & {"img", "script", "link"}
    assert all(link.startswith("#") for link in page.links)
    assert str(Path(SHOP).parent) not in page.text
    assert Path("rows.csv").read_bytes().count(b"\n") > 1


def test_users_text_stays_text(call):
    Path("pairs.tsv").write_text("<i>a</i> cat here\t<i>a</i> dog here\n")
    call("evaluate", "pairs.tsv", "--report", "page.html")
    page = Page("page.html")
    assert "<i>a</i> [cat] here" in page.text and "i" not in page.tags
    call("evaluate", "--csv", "rows.csv", input="=SUM(A1) cat\t=SUM(A1) dog\n")
    with open("rows.csv", encoding="utf-8-sig", newline="") as file:
        assert [row["context"] for row in csv.DictReader(file)] == ["'=SUM(A1) [cat]"]


def test_json(call):
    scores = json.loads(call("evaluate", "pairs.tsv", "--json").stdout)
    assert [scores[key] for key in ("left", "fixed", "broken", "errors")] == [50, 1, 0, 2]
    ranking = call("select", "--prior", "law", "--prior", SHOP, "--json", input="mario kart deluxe")
    assert [record["prior"] for record in json.loads(ranking.stdout)] == [SHOP, "law"]


def test_agreement_is_said(call):
    result = call("compare", "--prior", "english", "--prior", "law", input="It is fine.")
    assert result.stdout.startswith("english and law agree on every word.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["evaluate", "missing.tsv"], "missing.tsv"),
        (["evaluate", "pairs.tsv", "--caution", "0"], "caution"),
        (["evaluate", SHOP, "--rate", "nan"], "rate"),
        (["evaluate", "pairs.tsv", "--csv", "pairs.tsv"], "is an input"),
        (["evaluate", "pairs.tsv", "--report", ODD_NAME], "left alone"),
        (["evaluate", "pairs.tsv", "--report", "nowhere/page.html"], "no folder"),
        (["compare", "pairs.tsv", "-t", "text"], "one of"),
        (["compare", "--prior", "nonesuch", "-t", "text"], "nonesuch"),
        (["select", "-t", "words", "--prior", "neural"], "only doubtful words"),
        (["select", "-t", "1 2 3"], "no words"),
        (["sequence", "--trials", "1,2"], "ones and zeros"),
        (["sequence", SHOP], "--word"),
    ],
)
def test_bad_input(call, arguments, message):
    result = call(*arguments)
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr
    assert Path("pairs.tsv").read_text() == PAIRS


def test_an_error_is_one_line(run):
    result = run("evaluate", input="teh\tthe\nbroken\n")
    assert result.returncode == 2 and result.stderr.count("\n") == 1 and "line 2" in result.stderr


def test_without_matplotlib_the_message_says_what_to_install(call, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert ".[plot]" in call("evaluate", "pairs.tsv", "--report", "page.html").stderr
    assert call("evaluate", "pairs.tsv").exit_code == 0
