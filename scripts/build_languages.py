"""Builds each LANGUAGE's prior, channel and decision into its package in corpora/.

With "alone", it fits the decision for a corpus in any other language, on bare lists and texts in
the four. corpora/README.md says what to install first.
"""

import random
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import wordfreq
from english.rivals import build_rivals, find_rivals
from english.swapped import Trial
from languages.fitting import fit_decision
from languages.lexicon import Lexicon
from languages.recipe import CORPORA, Recipe
from languages.typist import Typist

from speller import Prior
from speller.channel.load import load_channel
from speller.core.store import SHIPPED, ModelFile
from speller.corpus.language import pack_language, vocabulary_of
from speller.results import Source

STORED = -13.0  # ln P of the rarest words whose rivals are stored
LANGUAGES = sorted(path.parent.name for path in CORPORA.glob("*/recipe.toml"))


@click.command(help=__doc__)
@click.argument("codes", nargs=-1, type=click.Choice([*LANGUAGES, "alone"]), metavar="LANGUAGE...")
@click.option("--data", type=click.Path(exists=True, path_type=Path), required=True)
def main(codes: tuple[str, ...], data: Path) -> None:
    for code in codes or [*LANGUAGES, "alone"]:
        if code == "alone":
            trials = [trial for each in LANGUAGES for trial in bare_trials(Recipe(each, data))]
            path, built = Path(SHIPPED, "alone.decision"), fit_decision(trials)
        else:
            path, built = CORPORA / code / f"speller_{code}/{code}.prior", build(Recipe(code, data))
        path.with_suffix(".partial").write_bytes(built)
        path.with_suffix(".partial").replace(path)
        print(f"{path.name}: {len(built):,} bytes")


def build(recipe: Recipe) -> bytes:
    lexicon = Lexicon(recipe)
    typist = Typist(recipe, lexicon.words, lexicon.slips)
    sections = {**lexicon.sections(), "channel": typist.channel()}
    about = {
        "language": {
            "code": recipe.code,
            "alphabet": "".join(sorted(recipe.alphabet - {"'"})),
            **recipe.facts["rules"],
        },
        "ngram_count": lexicon.ngram_count,
        "sources": [
            Source(recipe.facts["lexicon"]["name"], "words", 0),
            Source("wordfreq 3.1.1", "frequencies", 0),
            Source("the texts in its package's notice", "text", 0),
        ],
    }

    def drafted() -> ModelFile:
        return ModelFile(
            pack_language(lexicon.words, lexicon.forms, about, sections), "prior", "a draft"
        )

    draft = drafted()
    channel = load_channel(ModelFile(sections["channel"], "channel", "a draft"))
    sections["rivals"] = build_rivals(draft, channel, STORED, is_inside=True)
    sections["cloze"] = lexicon.cloze(find_rivals(draft, channel, STORED))
    draft = drafted()
    model, texts = Prior(draft).compiled()[0], recipe.text[1]
    samples = [*typist.samples(texts), *typist.samples(texts)]
    on_top = Prior.from_texts(texts[:60], Prior(draft)).compiled()[0]
    trials = [Trial(model, channel, samples), Trial(on_top, channel, samples[:12_000:3])]
    trials.append(Trial(model, channel, list(typist.regional_words())))
    sections["decision"] = fit_decision(trials)
    return bytes(drafted().data)


def bare_trials(recipe: Recipe) -> Iterator[Trial]:
    """What `speller build --base none` makes of a list, of text and of a list with a lexicon."""
    listed = wordfreq.get_frequency_dict(recipe.code, "large")
    words = {
        word: listed[word] for word in wordfreq.top_n_list(recipe.code, 100_000) if word in listed
    }
    typist = Typist(recipe, vocabulary_of(words, recipe.forms), {})
    samples, rng = list(typist.samples(recipe.text[1][:500])), random.Random(0)
    samples = [sample for sample in samples if " " in sample.text or rng.random() < 0.1]
    with TemporaryDirectory() as folder:
        path = Path(folder, "words.tsv")
        path.write_text("".join(f"{word}\t{share}\n" for word, share in words.items()), "utf-8")
        priors = [Prior.from_files(path, None)]
        if (first := recipe.folder / recipe.facts["lexicon"]["files"][0]).suffix == ".dic":
            priors.append(Prior.from_files(path, None, lexicon=first))
    priors += [Prior.from_texts(recipe.text[0][:size], None) for size in (3, 100, 2000)]
    for prior in priors:
        yield Trial(
            prior.compiled()[0], load_channel("learned"), rng.sample(samples, len(samples) // 3)
        )


if __name__ == "__main__":
    main()
