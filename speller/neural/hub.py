"""Finds a language model's files in Hugging Face's cache, or fetches them."""

import os
from glob import escape, glob

from speller.errors import ModelError, how_to_install
from speller.prior.language import DEFAULT

# The commits that were measured; a later one is anybody's guess. Saved priors may name either.
REVISIONS = {
    DEFAULT: "8949b909ec900327062f0ebf497f51aef5e6f0c8",
    "HuggingFaceTB/SmolLM2-135M": "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
}
# Transformers is given a folder and never a name, since for a name with no safetensors it would
# ask a service to convert the model.
FILES = ["*.json", "*.safetensors", "*.txt", "*.model"]
# In seconds. Behind a mirror, HF_HUB_ETAG_TIMEOUT may be set to decades, and the hub's client
# (httpcore2 2.19) overflows past 24 days.
LONGEST_WAIT = 86_400
NO_EXTRA = "a neural prior needs PyTorch and Transformers ({}): " + how_to_install("neural")


def downloaded(name: str) -> str | None:
    """The model's folder, if it is whole in the cache. This needs no network."""
    try:
        folder = _snapshot(name, local_files_only=True)
    except ModelError:
        raise
    except OSError, ValueError:
        return None
    return folder if glob(os.path.join(escape(folder), "*.safetensors")) else None


def download(name: str) -> str:
    return _snapshot(name, local_files_only=False)


def _snapshot(name: str, local_files_only: bool) -> str:
    try:
        from huggingface_hub import constants, snapshot_download
    except ImportError as error:
        raise ModelError(NO_EXTRA.format(error)) from error
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT)
    return snapshot_download(
        name,
        revision=REVISIONS.get(name),
        allow_patterns=FILES,
        ignore_patterns="*/*",
        local_files_only=local_files_only,
    )
