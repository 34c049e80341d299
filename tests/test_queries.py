"""Catalogues, whole queries and completion."""

import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speller import InputError, Prior, Speller

TITLES = {
    "Mario Kart 8": 800,
    "Mario Kart Wii": 3500,
    "Call of Duty: Black Ops": 3000,
    "Battlefield 3": 1700,
    "Kingdom Hearts": 640,
    "Resident Evil 4": 800,
    "Final Fantasy VII": 9,
    "Final Fantasy VIII": 7900,
    "Oddworld: Abe's Exoddus": 1,
    "Metro Exodus": 900,
    "Pokémon Red": 3100,
    "Pokémon Snap": 360,
    "The Legend of Zelda: Ocarina of Time": 760,
    "R.C. Pro-Am": 230,
    "Warhammer 40,000": 12,
    "NBA 2K8": 50,
}
TABLE = "title,sales\n" + "".join(f'"{title}",{sales}\n' for title, sales in TITLES.items())


@pytest.fixture
def build(tmp_path):
    def build(text, encoding="utf-8", **options):
        (tmp_path / "shop.csv").write_bytes(text.encode(encoding))
        return Prior.from_files(tmp_path / "shop.csv", **options)

    return build


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    (path := tmp_path_factory.mktemp("shop") / "shop.csv").write_text(TABLE, "utf-8")
    return Speller(path)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("resdent evel", "resident evil"),
        ("kingdom harts", "kingdom hearts"),
        ("callofduty", "call of duty"),
        ("callofdutty blak ops", "call of duty black ops"),
        ("mariokart8", "mario kart 8"),
        ("MARIOKART8", "MARIO KART 8"),
        ("battlefeild3", "battlefield 3"),
        ("battle field 3", "battlefield 3"),
        ("mari okart", "mario kart"),
        ("rcproam", "r c pro am"),
        ("nba2k8", "nba 2k8"),
        ("thelegendofzeldaocarinaoftime", "the legend of zelda ocarina of time"),
        ("Resdent Evil, cheap!", "Resident Evil, cheap!"),
        ("mario cart\r\nresdent evil\n", "mario kart\r\nresident evil\n"),
    ],
)
def test_the_likeliest_whole_query(shop, typed, meant):
    assert shop.correct(typed, "query") == meant


@pytest.mark.parametrize(
    "query",
    ["final fantasy vii", "oddworld exoddus", "abes exoddus", "2x4 18v dcd771c2", "KX-TG9541B"]
    + ["1/2 in. 12volt", "bob@exmaple.com", "привет мир", "", "  ", "?!"],
)
def test_what_is_right_is_left(shop, query):
    assert shop.correct(query, "query") == query


@pytest.mark.parametrize("kind", ["text", "catalogue"])
@pytest.mark.parametrize("format", ["text", "query"])
def test_text_of_the_corpus_is_not_changed_into_another_entry(build, kind, format):
    prior = build("Final Fantasy VIII\n\n" * 300 + "Final Fantasy VII\n", kind=kind)
    assert Speller(prior).correct("final fantasy vii", format) == "final fantasy vii"


def test_no_word_of_a_catalogue_is_set_aside(build):
    prior = build("Metro Exodus\n" * 500 + "exoddus\nrecieve\n", kind="catalogue")
    assert prior.info().slips == 0
    assert Speller(prior).correct("recieve") == "recieve"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TABLE.replace("\n", "\r\n"), "utf-8-sig"),
        (TABLE.replace('",', '";').replace("e,s", "e;s"), "utf-16"),
        (TABLE.replace('",', '"\t').replace("title,sales", "TITLE\tSales"), "utf-8"),
        (f"Games sold,\n,\n{TABLE},\n", "utf-8"),
        (TABLE.partition("\n")[2], "utf-8"),
        ("sales,title\n" + "".join(f'{n},"{t}"\n' for t, n in sorted(TITLES.items())), "utf-8"),
        (
            "id,name,year,sold\n" + "".join(f'7{n},"{t}",1999,{n}\n' for t, n in TITLES.items()),
            "utf-8",
        ),
    ],
)
def test_a_table_is_recognised_however_it_was_saved(build, shop, text, encoding):
    prior = build(text, encoding)
    assert prior.info().sources[0].kind.startswith("catalogue weighted by")
    assert Speller(prior).complete("", 20) == shop.complete("", 20)


UNQUOTED = {"Warhammer 40,000": 9, "Hey You, Pikachu!": 5, "Halo 3": 3, "Run, Jump, Win": 2}


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("title,sales\n" + "".join(f"{t},{n}\n" for t, n in UNQUOTED.items()), [*UNQUOTED]),
        ("".join(f"{t},{n}\n" for t, n in UNQUOTED.items()), [*UNQUOTED]),
        ("".join(f"{n},{t}\n" for t, n in UNQUOTED.items()), [*UNQUOTED]),
        ('Product Name\n"Hey You, Pikachu!"\nMario\xa0Kart\n', ["Hey You, Pikachu!", "Mario Kart"]),
        ("Game Boy, used\nRed Lamp, large\n", ["Game Boy, used", "Red Lamp, large"]),
        ("title,genre\nHalo 3,Shooter\nTetris,Puzzle\n", ["Halo 3", "Tetris"]),
        (
            "brand name,product name,sold\nAcme,Red Lamp,4\nAcme,Oak Bed,2\n",
            ["Red Lamp", "Oak Bed"],
        ),
        ("title,sales\nAlpha,NA\nBeta,2\nGamma,9\n", ["Gamma", "Alpha", "Beta"]),
        ("title,sales\nHalo 3,10\nTotal War,10\n", ["Halo 3", "Total War"]),
        ("title,sales\nHalo 3,10\nTetris,30\nTotal,40\n", ["Tetris", "Halo 3"]),
    ],
)
def test_entries_are_read_as_written(build, text, entries):
    assert [each.word for each in Speller(build(text, kind="catalogue")).complete("")] == entries


def test_titles_in_lower_case_keep_their_weights(build):
    table = "halo 3,5\ntetris,7\n" + "the legend of zelda: a link to the past,9\n" * 2
    assert build(table).info().sources[0].kind == "catalogue weighted by column 2"


def test_a_table_of_text_with_unknown_headers_needs_a_column(build):
    table = "Brand,Description,Colour\nAcme,Red Lamp,red\nBolt,Oak Table,brown\n"
    with pytest.raises(InputError, match="3 columns of text.*--column"):
        build(table, kind="catalogue")
    assert Speller(build(table, column="description")).complete("oak")[0].word == "Oak Table"


def test_columns_can_be_named(build):
    table = "a,b,c\nZorblax One,1,50\nZorblax Two,50,1\n"
    for weight, first in ("B", "Zorblax Two"), ("3", "Zorblax One"):
        assert Speller(build(table, column="a", weight=weight)).complete("zor")[0].word == first
    with pytest.raises(InputError, match="no column 'sold': it has a, b, c"):
        build(table, weight="sold")
    with pytest.raises(InputError, match="line 2: 'Zorblax One' is not a count"):
        build(table, column="b", weight="a")


def test_a_price_is_no_weight_and_reviews_are_no_catalogue(build):
    assert build("name,price\nRed Lamp,10\nBlue Lamp,90\n").info().sources[0].kind == "catalogue"
    reviews = "review,stars\n" + "It was a Fine lamp.,5\n" * 9
    assert not build(reviews).catalogues()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("pokem", ["Pokémon Red", "Pokémon Snap"]),
        ("pokmon s", ["Pokémon Snap"]),
        ("mario k", ["Mario Kart Wii", "Mario Kart 8"]),
        ("marioka", ["Mario Kart Wii"]),
        ("zelda oc", ["The Legend of Zelda: Ocarina of Time"]),
        ("fianl fantsy", ["Final Fantasy VIII", "Final Fantasy VII"]),
    ],
)
def test_completion_goes_by_popularity(shop, typed, first):
    assert [each.word for each in shop.complete(typed, len(first))] == first


def test_with_no_entry_the_last_word_is_finished(speller):
    assert speller.complete("happy birthd")[0].word == "happy birthday"
    for typo in "birhtd", "brthd", "birrthd", "borthd":
        assert speller.complete(f"happy {typo}")[0].word == "happy birthday"
    assert speller.complete("qqqzzz") == []


@pytest.mark.parametrize(("typed", "first"), [("i don'", "i don't"), ("it’s", "it’s")])
def test_an_apostrophe_is_part_of_the_last_word(speller, typed, first):
    assert speller.complete(typed)[0].word == first


def test_entries_survive_saving_learning_and_pickling(build, tmp_path):
    build(TABLE).save(tmp_path / "shop.prior")
    (tmp_path / "new.txt").write_text("Pokémon Zorblax\n", "utf-8")
    prior = Prior.load(tmp_path / "shop.prior").update_from_files(tmp_path / "new.txt", "catalogue")
    found = pickle.loads(pickle.dumps(Speller(prior))).complete("poke", 3)
    assert [each.word for each in found] == ["Pokémon Red", "Pokémon Snap", "Pokémon Zorblax"]


@pytest.mark.parametrize("format", ["text", "lines", "markdown", "query"])
def test_suggestions_are_whole_phrases(shop, speller, format):
    for each, typed in (shop, "resdent evel"), (speller, "a smal mistkae"):
        found = each.suggest(typed, 5, format)
        assert found[0].word == each.correct(typed, format) != typed
        assert len({s.word for s in found}) > 1 and sum(s.probability for s in found) <= 1 + 1e-6


def test_explain_shows_the_choice(shop):
    [doubt] = shop.explain("new resdent evel", "query")
    assert (doubt.level, doubt.chosen.endswith("resident evil")) == ("typo", True)


def test_a_long_line_is_read_in_parts(shop):
    assert shop.correct("resdent evil, " * 500, "query") == "resident evil, " * 500
    assert shop.correct("a" * 5000, "query") == "a" * 5000


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("mario kt8'é\u0301-\n\u200d😀A", max_size=30) | st.text(max_size=20))
def test_every_call_agrees_on_any_text(shop, text):
    fixed = text
    for change in reversed(shop.check(text, "query")):
        assert text[change.start : change.end] == change.original
        fixed = fixed[: change.start] + change.replacement + fixed[change.end :]
    assert fixed == shop.correct(text, "query")
    if fixed != text and text.strip().splitlines() == [text]:
        assert shop.suggest(text, 1, "query")[0].word == fixed
    assert all(0 <= each.probability <= 1 for each in shop.complete(text))
    assert len(shop.explain(text, "query")) >= (fixed != text)


def test_stray_and_missing_spaces_anywhere(shop):
    rng, letters = random.Random(0), "thelegendofzeldaocarinaoftime"
    for _ in range(30):
        typed = "".join(letter + " " * (rng.random() < 0.15) for letter in letters).strip()
        assert shop.correct(typed, "query") == "the legend of zelda ocarina of time"


def test_a_neighbouring_key_is_the_likelier_slip(build):
    shop = Speller(build("title,sales\nquorvat,10\nquorvap,10\n"))
    assert [shop.correct(typed, "query") for typed in ("quorvar", "quorvao")] == [
        "quorvat",
        "quorvap",
    ]


def test_a_small_catalogue_of_names_is_heeded(build):
    shop = Speller(build("title,sales\nzorvane,3\nkeldrim,2\nmaxtorin,5\n"))
    assert shop.correct("kelrdim or maxtoren", "query") == "keldrim or maxtorin"


def test_either_dialect_is_left(build):
    shop = Speller(build("title,sales\ncrown moulding,9\ngrey paint,4\n"))
    assert shop.correct("crown molding in gray", "query") == "crown molding in gray"
