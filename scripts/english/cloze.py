"""Trains a cloze network to guess each word of some texts from its surroundings."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import Linear, Module, Parameter
from torch.nn.functional import embedding

from english.contrasts import Contrasts
from english.rivals import Rivals
from english.sources import written_text
from speller.core.records import (
    CLOZE_INPUTS,
    CLOZE_UNITS,
    CLOZE_WIDTH,
    CLOZE_WINDOW,
    LOWER,
    PAUSE,
    SETTINGS,
    SPACE,
    STOP,
    TITLE,
    UPPER,
)
from speller.core.store import pack
from speller.core.table import pack_table
from speller.prior.cloze import ending_key, setting_of
from speller.text.characters import word_key
from speller.text.scanner import Scanner

# With Debian's packages too, it was no better on code, and left 1.5 more errors in 100 in essays.
MANUAL_COPIES = 2  # they are a tenth of the text, and most of what is checked
ENDINGS = [*"ing est ion ous ble ive 's ss ly ed er al ic ty es s a o i e y n".split(), ""]
CONTRAST = 6.0  # the weight of that loss; at 50 the network learns less even of the contrasts
BATCH = 4096
RIVALS = 250  # roughly: the words that stand in for all the others in one batch's softmax
MIDDLE = CLOZE_WINDOW // 2
# The shares of windows that are typed as careless writers type.
NO_CAPITALS, ALL_CAPITALS, NO_COMMAS, STRANGE_WORD = 0.12, 0.03, 0.15, 0.02

Numbers = NDArray[Any]
Token = tuple[str, int, int, int]  # a word, its shape, and the gaps before and after it


class Plan(NamedTuple):
    words: int  # that have a row of their own
    endings: list[str]  # the longest first, down to ""
    passes: float


ENGLISH = Plan(20_000, ENDINGS, 3.0)


class Network(Module):  # type: ignore[misc]
    """A word's rows are its own plus its ending's, so that rare words learn from their kind."""

    def __init__(self, endings: Numbers) -> None:
        super().__init__()
        self.endings = torch.tensor(endings)
        self.own_inputs = Parameter(0.1 * torch.randn(len(endings), CLOZE_WIDTH))
        self.own_outputs = Parameter(torch.zeros(len(endings), CLOZE_WIDTH))
        self.by_ending = Parameter(0.1 * torch.randn(2, endings.max() + 1, CLOZE_WIDTH))
        self.settings = Parameter(0.1 * torch.randn(SETTINGS + 1, CLOZE_WIDTH))
        self.hidden = Linear(CLOZE_INPUTS, CLOZE_UNITS)
        self.mixing = Linear(CLOZE_UNITS, CLOZE_WIDTH)

    def inputs(self) -> Any:
        return self.own_inputs + self.by_ending[0, self.endings]

    def outputs(self) -> Any:
        return self.own_outputs + self.by_ending[1, self.endings]

    def forward(self, rows: Any, settings: Any) -> Any:
        window = embedding(rows, self.inputs()) + embedding(settings, self.settings)
        with torch.autocast("cpu", torch.bfloat16):
            return self.mixing(self.hidden(window.flatten(1)).relu()).float()


def english_cloze(corpora: Path, manuals: list[str], rivals: Rivals) -> bytes:
    pieces = chain(written_text(corpora), manuals * MANUAL_COPIES)
    return build_cloze(ENGLISH, map(Scanner().tokens_in, pieces), rivals)


def build_cloze(plan: Plan, pieces: Iterable[list[Token]], rivals: Rivals) -> bytes:
    words, text, settings = _read(pieces)
    common, own_from = (
        np.argsort(-np.bincount(text), kind="stable")[: plan.words],
        len(plan.endings) + 1,
    )
    endings = np.array(
        [1 + next(n for n, e in enumerate(plan.endings) if w.endswith(e)) for w in words]
    )
    rows = endings.astype(np.int32)
    rows[common] = own_from + np.arange(plan.words)
    own, endings = {words[n]: int(rows[n]) for n in common}, np.r_[:own_from, endings[common]]
    contrasts = Contrasts(rivals, own, len(endings))
    network = _trained(rows[text], settings, endings, contrasts, plan.passes)
    table = {word_key(word): row for word, row in own.items()}
    table |= {ending_key(word_key(ending)): n + 1 for n, ending in enumerate(plan.endings)}
    return pack("cloze", {}, {"rows": pack_table(table, load=0.6), **_rounded(network)})


def _read(pieces: Iterable[list[Token]]) -> tuple[list[str], Numbers, Numbers]:
    """The distinct words, the text as their numbers, and each one's shape and gaps."""
    numbers: dict[str, int] = defaultdict(lambda: len(numbers))
    text, settings = array("i"), array("B")
    for word, *setting in chain.from_iterable(pieces):
        text.append(numbers[word])
        settings.extend(setting)
    return list(numbers), np.array(text), np.array(settings).reshape(-1, 3)


def _trained(
    text: Numbers, settings: Numbers, endings: Numbers, contrasts: Contrasts, passes: float
) -> Network:
    torch.set_num_threads(1)  # threads would reorder the sums
    torch.manual_seed(0)
    rng, network = np.random.default_rng(0), Network(endings)
    shares = (np.bincount(text, minlength=len(endings)) + 1) / len(text)
    drawn = np.minimum(RIVALS * shares**0.75 / (shares**0.75).sum(), 1)
    alone, as_drawn = (torch.tensor(np.log(p)).float() for p in (shares, shares / drawn))
    own = [network.own_inputs, network.own_outputs]
    shared = [p for p in network.parameters() if all(p is not mine for mine in own)]
    groups = [{"params": own, "lr": 1e-2}, {"params": shared, "lr": 4e-3}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    steps = int(passes * len(text) / BATCH)
    rates = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min(n / 50, 1 - n / steps))
    for _ in range(steps):
        rows, around, meant = map(torch.from_numpy, _windows(text, settings, endings, rng))
        rivals = torch.from_numpy(np.flatnonzero(rng.random(len(endings)) < drawn))
        vectors, outputs = network(rows, around), network.outputs()
        right = (vectors * embedding(meant, outputs)).sum(1) + alone[meant]
        wrong = torch.addmm(as_drawn[rivals], vectors, outputs[rivals].T)
        wrong.masked_fill_(meant[:, None] == rivals, -1e4)
        optimizer.zero_grad()
        loss = (torch.logaddexp(right, wrong.logsumexp(1)) - right).mean()
        (loss + CONTRAST * contrasts.loss(vectors, outputs, alone, meant, right)).backward()
        optimizer.step()
        rates.step()
    return network


def _windows(
    text: Numbers, settings: Numbers, endings: Numbers, rng: np.random.Generator
) -> tuple[Numbers, Numbers, Numbers]:
    """Rows and settings as the corrector would read them, and the rows of the words left out."""
    places = rng.integers(len(text) - CLOZE_WINDOW, size=(BATCH, 1)) + np.arange(CLOZE_WINDOW)
    rows = text[places].astype(np.int64)
    shape, before, after = np.moveaxis(settings[places], 2, 0)
    sentence = np.cumsum(before == STOP, axis=1)
    outside = sentence != sentence[:, [MIDDLE]]
    case, commas = rng.random((2, BATCH, 1))
    shape = np.where(case < ALL_CAPITALS, rng.choice([TITLE, UPPER], (BATCH, 1)), shape)
    shape = np.where(case > 1 - NO_CAPITALS, LOWER, shape)
    before, after = (
        np.where((gap == PAUSE) & (commas < NO_COMMAS), SPACE, gap) for gap in (before, after)
    )
    around = shape * setting_of(1, 0, 0) + before * setting_of(0, 1, 0) + after
    meant = rows[:, MIDDLE].copy()
    rows = np.where(rng.random(rows.shape) < STRANGE_WORD, endings[rows], rows)
    rows[outside], rows[:, MIDDLE], around[outside] = 0, 0, SETTINGS
    return rows, around.astype(np.int64), meant


def _rounded(network: Network) -> dict[str, bytes]:
    """To whole numbers where speed or size needs it. The later layers make up for the scales."""
    with torch.no_grad():
        inputs, outputs = network.inputs().numpy(), network.outputs().numpy()
    held = {name: p.detach().numpy() for name, p in network.named_parameters()}
    step = max(np.quantile(abs(inputs), 0.9999), abs(held["settings"]).max()) / 127
    weight_step = abs(held["hidden.weight"]).max() / 2047
    output_steps = np.quantile(abs(outputs), 0.9999, axis=0) / 127
    mixing = np.vstack([held["mixing.weight"].T * step * weight_step, held["mixing.bias"]])

    def small(values: Numbers) -> bytes:
        return values.round().clip(-127, 127).astype("i1").tobytes()

    return {
        "inputs": small(inputs / step),
        "settings": small(held["settings"] / step),
        "outputs": small(outputs / output_steps),
        "weights": (held["hidden.weight"] / weight_step).round().astype("<i2").tobytes(),
        "biases": (held["hidden.bias"] / step / weight_step).astype("<f4").tobytes(),
        "mixing": (mixing * output_steps).astype("<f4").tobytes(),
    }
