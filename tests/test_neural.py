"""The neural prior, on the real model. The first run downloads it."""

import json
import pickle
import random
from functools import partial
from math import exp, log

import pytest

from speller import ModelError, Prior, Speller
from speller.experiments import compare_text

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

NAME = "answerdotai/ModernBERT-base"
# What settles each of these is further away than a trigram can see.
FAR_CONTEXT = {
    "The baker mixed the butter with the flur and the eggs.": "flour",
    "The bee landed on the nearest flowr and drank.": "flower",
    "She saddled her old brown hosre and rode away.": "horse",
}
PARAGRAPHS = [
    "I would rather walk then drive, said teh man.",
    "The dog wagged it's tail at the vistor,\nwho was afriad of dogs.",
    "We went with out them. Their is no thing to see.",
    "Nothing is wrong here.",
]
SMALL = {"vocab_size": 50368, "hidden_size": 16, "num_hidden_layers": 1}


@pytest.fixture(scope="module")
def neural():
    return Speller("neural")


@pytest.fixture
def saved(tmp_path):
    """Saves a tiny random model of an architecture, with the real tokenizer."""

    def saved(kind, loader=transformers.AutoModelForCausalLM, **settings):
        torch.manual_seed(0)
        config = transformers.AutoConfig.for_model(kind, **SMALL, **settings)
        loader.from_config(config).save_pretrained(tmp_path / kind)
        tokenizer = transformers.AutoTokenizer.from_pretrained(NAME, bos_token="[CLS]")
        tokenizer.save_pretrained(tmp_path / kind)
        return tmp_path / kind

    return saved


@pytest.mark.parametrize(("text", "meant"), FAR_CONTEXT.items())
def test_reads_context_that_trigrams_cannot(neural, text, meant):
    [correction] = neural.check(text)
    assert correction.replacement == meant and correction.probability > 0.8


def test_changes_only_words(neural):
    typed = "“Teh  moutains,”\r\nshe siad \udcff <|endoftext|> at https://exmaple.com/teh."
    meant = "“The  mountains,”\r\nshe said \udcff <|endoftext|> at https://exmaple.com/teh."
    assert neural.correct(typed) == meant
    assert neural.correct("") == "" and neural.correct("speling") == "spelling"


def test_explanations_are_prior_times_likelihood(neural, speller):
    text = next(iter(FAR_CONTEXT))
    [doubt], [plain] = neural.explain(text), speller.explain(text)
    totals = [c.log_prior + c.log_likelihood - log(c.probability) for c in doubt.candidates]
    assert totals == pytest.approx([totals[0]] * len(totals), abs=1e-3)
    assert sum(exp(c.log_prior) for c in doubt.candidates) == pytest.approx(1)
    assert sum(c.probability for c in doubt.candidates) + doubt.others == pytest.approx(1)
    likelihoods = {c.word: c.log_likelihood for c in doubt.candidates}
    assert likelihoods["flour"] == next(c.log_likelihood for c in plain[4] if c.word == "flour")
    assert doubt.chosen == doubt.candidates[0].word == "flour"


def test_suggests_by_context(neural):
    assert neural.suggest("butter, eggs and flur")[0].word == "butter, eggs and flour"
    assert neural.suggest("speling")[0].word == "spelling"


@pytest.mark.skipif(torch.accelerator.is_available(), reason="a GPU's passes mix paragraphs")
def test_a_text_gives_the_same_bits_in_any_company(neural):
    alone = {text: neural.find(text) for text in PARAGRAPHS}
    assert sum(map(len, alone.values())) >= 3
    order = random.Random(0).sample(PARAGRAPHS, len(PARAGRAPHS))
    assert neural.engine.findings(order, "text", True) == [alone[text] for text in order]
    assert list(neural.correct_many(order, jobs=2)) == [neural.correct(text) for text in order]


def test_corrections_never_overlap(neural):
    rng = random.Random(0)
    for _ in range(4):
        text = " ".join(rng.choices("some thing no where wit hout any one ther e a".split(), k=7))
        ends = [at for change in neural.check(text) for at in (change.start, change.end)]
        assert ends == sorted(ends)


def test_pinned_words_and_caution_hold():
    text = next(iter(FAR_CONTEXT))
    assert Speller("neural", words=["flur"]).correct(text) == text
    assert Speller("neural", caution=1e9).correct(text) == text


def test_with_a_corpus(neural, tmp_path):
    corpus = tmp_path / "shop.txt"
    corpus.write_text("We sell the new kart. Each kart has a zorblax. The zorblax is fast.\n" * 30)
    typed, meant = "Is the zorblx on my kart fast?", "Is the zorblax on my kart fast?"
    assert neural.correct(typed) != meant
    Prior.from_files(corpus).save(tmp_path / "shop.prior")
    Prior.from_files(corpus, base="neural").update(["More karts."]).save(tmp_path / "on.prior")
    for prior in f"neural+{corpus}", f"hf:{NAME}+{tmp_path}/shop.prior", tmp_path / "on.prior":
        assert Prior.load(prior).language_model == NAME
        assert Speller(prior).correct(typed) == meant


def test_a_corpus_has_its_say_among_rivals(neural):
    text = "Please put it near the tabty."
    cats = Prior.from_texts(
        ["A tabby is a cat. My tabby sleeps, and her tabby eats."] * 40, "neural"
    )

    def odds(speller):
        chances = {c.word: c.probability for c in speller.explain(text)[0].candidates}
        return chances["tabby"] / (1 - chances["tabby"])

    assert odds(Speller(cats)) > 10 * odds(neural)


def test_pickles_and_compares(neural):
    text = " ".join(FAR_CONTEXT)
    assert pickle.loads(pickle.dumps(neural)).correct(text) == neural.correct(text)
    assert "flour" in json.dumps(compare_text(text, ["flat", "neural"]))


def test_the_command_is_quiet(neural, run):
    text = next(iter(FAR_CONTEXT))
    result = run("correct", "--prior", "neural", "-t", text)
    assert (result.stdout, result.stderr) == (text.replace("flur", "flour") + "\n", "")


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("llama", {"num_attention_heads": 2, "intermediate_size": 16}),
        ("gpt2", {"num_attention_heads": 2}),
        (
            "gpt_neo",
            {
                "num_heads": 2,
                "attention_types": [[["local"], SMALL["num_hidden_layers"]]],
                "window_size": 24,
            },
        ),
        ("bloom", {"num_attention_heads": 2}),  # takes no positions, so cannot read a tree
    ],
)
def test_shared_prefixes_score_as_the_plain_model_does(saved, kind, settings):
    from speller.neural.model import LanguageModel
    from speller.neural.questions import Phrase

    folder = saved(kind, initializer_range=0.5, **settings)
    plain = transformers.AutoModelForCausalLM.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    rng, words = random.Random(0), "the cat catt sat unsatisfactorily".split()
    phrases = [
        Phrase(" ".join(rng.choices(words, k=3)) + " ", rng.choice(words), " " + rng.choice(words))
        for _ in range(60)
    ]
    encode = partial(tokenizer.encode, add_special_tokens=False)
    for phrase, fit in zip(phrases, LanguageModel(str(folder)).fits([phrases]), strict=True):
        ids = torch.tensor([tokenizer.bos_token_id, *encode("".join(phrase))])
        scores = plain(ids[None, :-1]).logits[0].log_softmax(-1).gather(1, ids[1:, None])[:, 0]
        skipped = len(encode(phrase.before.rstrip()))
        assert fit.word + fit.after == pytest.approx(scores[skipped:].tolist(), abs=0.05)
        assert len(fit.word) == len(encode(" " + phrase.word))
    assert Speller(folder).correct("I recieved it.") == "I received it."


def test_a_masked_model_scores_a_word_piece_by_piece(saved):
    from speller.neural.model import LanguageModel
    from speller.neural.questions import Phrase

    loader = transformers.AutoModelForMaskedLM
    folder = saved("bert", loader, num_attention_heads=2, initializer_range=0.5)
    plain, tokenizer = (
        loader.from_pretrained(folder),
        transformers.AutoTokenizer.from_pretrained(folder),
    )
    phrases = [Phrase("The old ", word, " sat down.") for word in ("cat", "catt", "dog")]
    fits = LanguageModel(str(folder)).fits([phrases])
    assert [len(fit.word) for fit in fits] == [1, 2, 1]
    for phrase, fit in zip(phrases, fits, strict=True):
        ids = torch.tensor(tokenizer.encode("".join(phrase)))
        for n, score in enumerate(fit.word):
            masked = ids.clone()
            masked[3 + n : 3 + len(fit.word)] = tokenizer.mask_token_id
            expected = plain(masked[None]).logits[0, 3 + n].log_softmax(-1)[ids[3 + n]]
            assert score == pytest.approx(expected.item(), abs=0.05)


def test_a_model_never_runs_its_own_code(saved):
    folder = saved("gpt2", num_attention_heads=2)
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    with pytest.raises(ModelError, match="code of its own"):
        Speller(folder)
    assert not (folder / "ran").exists()


@pytest.mark.parametrize("file", ["model.safetensors", "config.json", "tokenizer.json"])
def test_a_damaged_model_is_refused_in_one_line(saved, file):
    folder = saved("gpt2", num_attention_heads=2)
    (folder / file).write_text("{")
    with pytest.raises(ModelError, match=r"\Acannot load the language model .*\Z"):
        Speller(folder)


def test_a_missing_model_says_what_to_do(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(ModelError, match="nobody/nothing.*Check the name"):
        Speller("hf:nobody/nothing")


def test_a_download_survives_an_endless_timeout(saved, monkeypatch):
    folder = saved("gpt2", num_attention_heads=2)
    constants = pytest.importorskip("huggingface_hub.constants")

    def snapshot_download(name, local_files_only, **options):
        if local_files_only:
            raise FileNotFoundError(name)
        if 1000 * constants.HF_HUB_ETAG_TIMEOUT >= 2**31:  # as epoll does
            raise OverflowError("timeout is too large")
        return str(folder)

    monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 1_500_000_000)
    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot_download)
    assert Speller("hf:some/model").correct("It is fine.") == "It is fine."


def test_a_model_with_no_safetensors_is_refused(saved):
    folder = saved("gpt2", num_attention_heads=2)
    (folder / "model.safetensors").rename(folder / "pytorch_model.bin")
    with pytest.raises(ModelError, match="no safetensors"):
        Speller(folder)
