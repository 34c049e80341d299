"""The packages of other languages, and priors for any other."""

import lzma
import os
import pickle
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from speller import InputError, ModelError, Prior, Speller

CORPORA, FIXTURES = Path(__file__).parents[1] / "corpora", Path(__file__).parent / "fixtures"
AFF = """SET UTF-8
FLAG long
NEEDAFFIX ()
SFX Ve Y 3
SFX Ve are o are
SFX Ve are eremmo [^i]are
SFX Ve are ando/Cl are
SFX Cl Y 1
SFX Cl 0 lo .
PFX Ri Y 1
PFX Ri 0 ri .
"""
DIC = "7\nparlare/VeRi\ncittà\namico\nl\nla\nè\nqui\n"
COUNTS = (
    "parlare 900\nparlo 500\ncittà 800\ncitta 40\namico 700\nl 5000\nla 9000\nè 7000\nqui 900\n"
)


def package(code):
    if not (CORPORA / code).exists():
        pytest.skip("the sdist leaves out the languages, which are packages of their own")
    return CORPORA / code


@cache
def language(code):
    return Speller(package(code) / f"speller_{code}/{code}.prior")


@pytest.fixture
def with_german(tmp_path, monkeypatch):
    """Commands find it as they would after `pip install`."""
    (about := tmp_path / "site" / "speller_de-0.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text("Name: speller-de\n")
    (about / "entry_points.txt").write_text("[speller.priors]\nde = speller_de\n")
    folders = os.pathsep.join(map(str, [about.parent, package("de")]))
    monkeypatch.setenv("PYTHONPATH", folders, prepend=os.pathsep)


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "Ich warte am Banhof.", "Ich warte am Bahnhof."),
        ("de", "Das ist fuer dich.", "Das ist für dich."),
        ("de", "Ich weiß, daß er kommt.", "Ich weiß, dass er kommt."),
        ("de", "Ich glaube, das er heute kommt.", "Ich glaube, dass er heute kommt."),
        ("de", "Er muß heute arbeiten.", "Er muss heute arbeiten."),
        ("de", "Wir planen ein neues Bildungsprojeckt.", "Wir planen ein neues Bildungsprojekt."),
        ("fr", "L'hotel est tres beau.", "L'hôtel est très beau."),
        ("fr", "Voici la page d’acceuil.", "Voici la page d’accueil."),
        ("fr", "Ma soeur a un coeur d'or.", "Ma sœur a un cœur d'or."),
        ("fr", "Il va a Paris demain.", "Il va à Paris demain."),
        ("es", "Yo tambien quiero ir.", "Yo también quiero ir."),
        ("es", "El nino esta en la escuela.", "El niño está en la escuela."),
        ("es", "Tiene los ojos marrónes.", "Tiene los ojos marrones."),
        ("es", "La canciòn es bonita.", "La canción es bonita."),
        ("ru", "Я немогу прийти.", "Я не могу прийти."),
        ("ru", "Превет, как дила?", "Привет, как дела?"),
        ("ru", "Я незнаю, потомучто ктото пришел.", "Я не знаю, потому что кто-то пришел."),
        ("ru", "Поскользулся он на льду у самого дома.", "Поскользнулся он на льду у самого дома."),
        ("ru", "Ghbdtn, rfr ltkf?", "Привет, как дела?"),
    ],
)
def test_each_languages_own_errors(code, typed, meant):
    assert language(code).correct(typed) == meant


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Die Strasse ist gross und heisst Bahnhofstrasse."),
        ("de", "Der Donaudampfschifffahrtskapitän sucht Haustürschlüsselanhänger."),
        ("fr", "C'est vrai, j'aime l'hôtel."),
        ("fr", "Nous nous amusâmes, qu'ils partissent. Donne-le-moi, va-t'en, a-t-il dit."),
        ("es", "Dámelo, cómpraselo y sigue explicándoselas a mi hermano."),
        ("es", "Actualízalo y modifícalos, porque los archivos autogenerados son viejos."),
        ("ru", "Он еще не пришёл, ёлка стоит."),
        ("ru", "Я купил iPhone и читаю Wikipedia, hello world, USB."),
    ],
)
def test_what_is_right_is_left(code, text):
    assert language(code).correct(text) == text


@pytest.mark.parametrize("code", ["de", "es", "fr", "ru"])
def test_a_package_is_small(code):
    assert (package(code) / f"speller_{code}/{code}.prior").stat().st_size <= 15_000_000


def test_an_installed_language_is_a_name_a_base_and_a_documents_language(run, make, with_german):
    make(
        {"a.md": "---\nlang: de\n---\nIch warte am Banhof.\n", "c.txt": "Der Zorblax ist gut. " * 9}
    )
    assert (
        run("correct", "--prior", "de", "-t", "Das ist fuer dich.").stdout == "Das ist für dich.\n"
    )
    assert run("correct", "a.md").stdout.endswith("am Bahnhof.\n")
    assert run("build", "--base", "de", "c.txt", "-o", "mine.prior").returncode == 0
    fixed = run("correct", "--prior", "mine.prior", "-t", "Der Zorblx ist fuer dich.").stdout
    assert fixed == "Der Zorblax ist für dich.\n"
    make({"speller.toml": 'prior = "de"\n', "b.html": '<html lang="en"><p>A small mistkae.</p>'})
    assert "A small mistake." in run("correct", "b.html").stdout


def test_a_language_that_is_missing_says_how_to_install_it(speller):
    if any(point.name == "ru" for point in entry_points(group="speller.priors")):
        pytest.skip("Russian is installed")
    with pytest.raises(ModelError, match=r"pip install \./corpora/ru"):
        Speller("ru")
    page = "---\nlang: ru\n---\nA small mistkae.\n"
    assert speller.correct(page, "markdown") == page


def test_a_language_pickles():
    assert pickle.loads(pickle.dumps(language("es"))).correct("Yo tambien.") == "Yo también."


@pytest.fixture
def italian(tmp_path):
    for name, text in ("it.aff", AFF), ("it.dic", DIC), ("counts.txt", COUNTS):
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


@pytest.mark.parametrize("lexicon", [None, "it.dic"])
def test_elision_survives_with_no_base(italian, lexicon):
    prior = Prior.from_files(italian / "counts.txt", None, lexicon=lexicon and italian / lexicon)
    text = "L'amico è qui, dell’amico."
    assert Speller(prior).correct(text) == text


def test_a_lexicon_vouches_for_forms_and_exposes_lost_accents(italian):
    own = Speller(Prior.from_files(italian / "counts.txt", None, lexicon=italian / "it.dic"))
    assert all(map(own.knows, ["riparleremmo", "parlandolo"])) and not own.knows("parliamo")
    assert own.correct("la citta è qui") == "la città è qui"


def test_a_bad_lexicon_is_an_error(italian):
    with pytest.raises(InputError, match="none with it"):
        Prior.from_files(italian / "counts.txt", lexicon=italian / "it.dic")
    (italian / "it.aff").unlink()
    with pytest.raises(InputError, match="it.aff"):
        Prior.from_files(italian / "counts.txt", None, lexicon=italian / "it.dic")


def test_saved_priors_with_a_lexicon_and_a_catalogue_open(tmp_path):
    for name in "lexicon", "catalogue":
        data = lzma.decompress((FIXTURES / f"format-1-{name}.prior.xz").read_bytes())
        (tmp_path / f"{name}.prior").write_bytes(data)
    assert Speller(tmp_path / "lexicon.prior").knows("riparleremmo")
    assert Speller(tmp_path / "catalogue.prior").complete("pokem")[0].word == "Pokémon Red"


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "Kartoffelsalatschüsel", "Kartoffelsalatschüssel"),
        ("ru", "перекрашеваешь", "перекрашиваешь"),
        ("fr", "prôblème", "problème"),
    ],
)
def test_a_rare_form_or_a_compound_can_be_suggested(code, typed, meant):
    assert language(code).suggest(typed)[0].word == meant
