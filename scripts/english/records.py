"""Fits each common change's record: how far real files move its odds from the network's."""

import numpy as np
import torch

from english.examples import Examples
from english.fitting import Network, arrays_of
from english.material import REAL_WEIGHT
from speller.core.table import pack_table
from speller.rank.decision import pack_record

PULL = 1.0  # the precision of a normal prior around no difference
SLIGHT = 0.2  # in log odds; smaller records are left out


def fit_records(real: Examples, network: Network) -> bytes:
    features, likelihoods, weights = arrays_of([real])
    keys, change = np.unique(np.array(real.changes), return_inverse=True)
    with torch.no_grad():
        odds = network(features).mean(0).T
    records = torch.zeros(len(keys), requires_grad=True)
    optimiser = torch.optim.LBFGS([records], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        moved = odds + torch.nn.functional.pad(records[change][:, None], (0, 2))
        fit = (moved.log_softmax(1) + likelihoods).logsumexp(1)
        value = PULL / 2 * records.square().sum() - fit @ weights / REAL_WEIGHT
        value.backward()
        return value

    optimiser.step(loss)
    fitted = zip(keys.tolist(), records.tolist(), strict=True)
    return pack_table({key: pack_record(r) for key, r in fitted if abs(r) > SLIGHT}, load=0.5)
