"""A model file that is wrong in any way is refused, or at least harmless."""

import json
import pickle
import random
import struct
from importlib.resources import files
from pathlib import Path

import pytest
import xxhash

from speller import ModelError, Prior, Speller
from speller.core.records import STANDARD
from speller.core.store import ModelFile, pack
from speller.prior.write import WordFacts, pack_vocabulary
from speller.rank.decision import Decision

DATA = files("speller") / "data"
TEXT = "Teh speling of a peace of cake is becau se onthe tabel."


@pytest.fixture(scope="module")
def sections():
    words = "the spelling of a piece peace cake is because on table".split()
    return pack_vocabulary({word: WordFacts(-5, STANDARD, proposable=True) for word in words})


def resealed(data):
    """With a checksum that matches, as if a faulty program had written it."""
    return data[:16] + struct.pack("<Q", xxhash.xxh3_64_intdigest(data[24:])) + data[24:]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "not a speller channel file"),
        (lambda data: pickle.dumps({"a": 1}) * 9, "not a speller channel file"),
        (lambda data: data[: len(data) // 2], "cut short or damaged"),
        (lambda data: data[:-99] + b"\1" + data[-98:], "cut short or damaged"),
        (lambda data: data[:8] + b"\x09" + data[9:], "from a newer speller"),
        (lambda data: resealed(data[: len(data) // 2]), "damaged"),
        (lambda data: resealed(data.replace(b'"facts"', b'"fac,s:')), "bad header"),
        (lambda data: (DATA / "default.decision").read_bytes(), "holds a 'decision' model"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, damage, message):
    path = tmp_path / "bad.channel"
    path.write_bytes(damage((DATA / "learned.channel").read_bytes()))
    with pytest.raises(ModelError, match=message):
        Speller(channel=path)


def damaged(data, rng):
    """A model file with some bytes of one section changed, even of a file within it."""
    header = json.loads(data[24 : 24 + struct.unpack_from("<I", data, 12)[0]])
    file = ModelFile(data, header["kind"], "")
    sections = {name: bytes(file.section(name, 1)) for name in header["sections"]}
    name = rng.choice([name for name in sections if sections[name]])
    part = bytearray(sections[name])
    if part.startswith(b"SPELLER"):
        part = damaged(part, rng)
    else:
        for _ in range(rng.choice([1, 4, 64])):
            at = rng.randrange(min(len(part), rng.choice([400, len(part)])))
            part[at] = rng.choice([0, 255, rng.randrange(256)])
        if rng.random() < 0.2:
            del part[rng.randrange(len(part)) :]
    return pack(header["kind"], file.facts, {**sections, name: bytes(part)})


@pytest.mark.parametrize("model", ["lexicon", "corpus", "channel"])
def test_damage_behind_a_good_checksum_never_crashes(tmp_path, sections, model):
    rng, outcomes = random.Random(0), set()
    if model == "corpus":
        Prior.from_texts([TEXT, "the mario kart speling"] * 5).save(tmp_path / "whole")
    whole = {
        "lexicon": lambda: pack("prior", {"ngrams": "english"}, sections),
        "corpus": (tmp_path / "whole").read_bytes,
        "channel": (Path(__file__).parent / "fixtures" / "format-1.channel").read_bytes,
    }[model]()
    for trial in range(100):
        kind = "channel" if model == "channel" else "prior"
        path = tmp_path / f"{trial}.{kind}"
        path.write_bytes(damaged(whole, rng))
        try:
            speller = Speller(**{kind: path})
            speller.correct(TEXT), speller.suggest("speling"), speller.explain(TEXT)
            outcomes.add("ran")
        except ModelError:
            outcomes.add("refused")
    assert outcomes == {"ran", "refused"}


@pytest.mark.parametrize("place", [[-64, 64], [0, 1 << 60], ["0", 8], [8, 8], [0], None, [0.0, 8]])
def test_a_section_out_of_place_is_refused(tmp_path, place):
    header = {"kind": "channel", "facts": {}, "sections": {"edits": place, "pairs": place}}
    text = json.dumps(header).encode()
    path = tmp_path / "bad.channel"
    path.write_bytes(
        resealed(struct.pack("<8sIIQ", b"SPELLER", 1, len(text), 0) + text + bytes(256))
    )
    with pytest.raises(ModelError, match="damaged"):
        Speller(channel=path)


def test_the_shipped_data_is_small_and_credited():
    assert sum(len(file.read_bytes()) for file in DATA.iterdir() if file.is_file()) < 60e6
    assert "CC BY-SA 4.0" in (DATA / "NOTICE.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("fact", ["terms", "features"])
def test_a_decision_for_other_terms_or_features_is_refused(fact):
    shipped = ModelFile.open(str(DATA / "default.decision"), "decision")
    names = ["terms", "first", "second", "last", "direct"]
    sections = {name: bytes(shipped.section(name, 4)) for name in names}
    facts = shipped.facts | {fact: shipped.facts[fact][::-1]}
    other = ModelFile(pack("decision", facts, sections), "decision", "another decision")
    with pytest.raises(ModelError, match=f"fitted with other {fact}"):
        Decision(other).require(shipped.facts["features"])
