"""The indexed search, against an oracle that tries every word."""

import random
import re
from functools import cache
from math import log

import pytest

from speller import Prior, Speller
from speller.core.records import STANDARD
from speller.core.store import ModelFile, locate, pack
from speller.prior.write import WordFacts, pack_vocabulary

# Few letters, so that words have many neighbours; Cyrillic, for the paths beyond Latin-1.
ALPHABETS = ["aeiklnst", "абвгдежз"]


@cache
def distance(a, b):
    if not a or not b:
        return len(a) + len(b)
    ways = [distance(a[1:], b) + 1, distance(a, b[1:]) + 1, distance(a[1:], b[1:]) + (a[0] != b[0])]
    if len(a) > 1 and a[:2] == b[1::-1]:
        ways.append(distance(a[2:], b[2:]) + 1)
    return min(ways)


def slip(word, alphabet, rng):
    at = rng.randrange(len(word))
    head, tail, letter = word[:at], word[at:], rng.choice(alphabet)
    return head + rng.choice([tail[1:], letter + tail, letter + tail[1:], tail[1::-1] + tail[2:]])


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_the_search_finds_the_argmax(alphabet, tmp_path):
    rng = random.Random(1)
    roots = ["".join(rng.choices(alphabet, k=rng.randint(4, 13))) for _ in range(60)]
    words = sorted({slip(root, alphabet, rng) for root in roots for _ in range(5)})
    words = [word for word in words if not re.search(r"(.)\1\1", word)]  # held keys have a rule
    facts = {word: WordFacts(rng.uniform(-14, -6), STANDARD, proposable=True) for word in words}
    path = tmp_path / "small.prior"
    path.write_bytes(pack("prior", {"ngrams": "english"}, pack_vocabulary(facts)))
    prior = Prior.load(path)
    speller = Speller(prior, channel="distance")

    def score(typed, word):
        return distance(typed, word) * log(0.001) + 0.75 * log(prior.probability(word))

    for _ in range(120):
        typed = slip(slip(rng.choice(words), alphabet, rng), alphabet, rng)
        if re.search(r"(.)\1{3}", typed):
            continue
        near = [w for w in words if abs(len(w) - len(typed)) <= 2 and 0 < distance(typed, w) <= 2]
        found = {s.word: s.log_prior + s.log_likelihood for s in speller.suggest(typed, 64)}
        assert {word: found.get(word) for word in near} == pytest.approx(
            {word: score(typed, word) for word in near}, abs=1e-3
        )
        distance.cache_clear()


def test_stopping_early_seldom_loses_the_best_word(speller):
    """`correct` cuts its search short, and `suggest` does not."""
    rng = random.Random(2)
    words = "because government different beautiful question remember library kitchen".split()
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    typos = [slip(slip(rng.choice(words), alphabet, rng), alphabet, rng) for _ in range(500)]
    changed = [typed for typed in typos if speller.correct(typed) != typed]
    agreed = [t for t in changed if speller.correct(t) == speller.suggest(t)[0].word]
    assert len(changed) > 350
    assert len(agreed) > 0.97 * len(changed)


def test_the_stored_rivals_are_up_to_date():
    made_from = ModelFile.open(locate("english", "rivals"), "rivals").facts["made_from"]
    models = [("english", "prior"), ("learned", "channel")]
    assert made_from == [ModelFile.open(locate(*model), model[1]).checksum for model in models]


def test_stored_rivals_are_those_that_a_search_finds(speller, tmp_path):
    """With a channel that differs only in its checksum, they are not used."""
    file = ModelFile.open(locate("learned", "channel"), "channel")
    sections = {name: file.section(name, 1) for name in ("edits", "pairs")}
    (tmp_path / "copy.channel").write_bytes(pack("channel", file.facts | {"copy": 1}, sections))
    searching, rng = Speller(channel=tmp_path / "copy.channel"), random.Random(3)
    words = "a an of off to too the then than form from its it's peace piece there we were cake"
    text = " ".join(rng.choices(words.split(), k=3000))
    stored, found = speller.check(text), searching.check(text)
    assert len(stored) > 10
    assert [change[:4] for change in stored] == [change[:4] for change in found]
