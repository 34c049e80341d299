"""A model file that is wrong in any way is refused, or at least harmless."""

import json
import pickle
import random
import struct
from importlib.resources import files

import pytest
import xxhash

from speller import ModelError, Speller
from speller.prior.write import WordFacts, pack_vocabulary
from speller.records import STANDARD
from speller.store import pack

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


def test_damage_behind_a_good_checksum_never_crashes(tmp_path, sections):
    rng, outcomes = random.Random(0), set()
    for trial in range(150):
        name = rng.choice(sorted(sections))
        data = bytearray(sections[name])
        for _ in range(rng.choice([1, 4, 64])):
            data[rng.randrange(min(len(data), 400))] = rng.choice([0, 255, rng.randrange(256)])
        if rng.random() < 0.2:
            del data[rng.randrange(len(data)) :]
        path = tmp_path / f"{trial}.prior"
        path.write_bytes(pack("prior", {"ngrams": "english"}, {**sections, name: bytes(data)}))
        try:
            speller = Speller(path)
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
    assert sum(len(file.read_bytes()) for file in DATA.iterdir() if file.is_file()) < 45e6
    assert "CC BY-SA 4.0" in (DATA / "NOTICE.md").read_text(encoding="utf-8")
