"""Recognises a prior that names a language model: `neural`, `hf:NAME` or a model's folder.

Any other prior may follow a plus sign, as in `neural+shop.prior`. It proposes the candidates, and
the language model adds a term. The work is done in speller/neural, which is slow to import.
"""

import os

DEFAULT = "answerdotai/ModernBERT-base"
WEIGHTS = (".safetensors", "pytorch_model.bin")


def language_model_in(source: object) -> tuple[str, str] | None:
    """The language model's name and the other prior's, or None if there is no language model."""
    name = os.fspath(source) if isinstance(source, str | os.PathLike) else ""
    pluses = [] if os.path.exists(name) else [at for at, c in enumerate(name) if c == "+"]
    for cut in [*pluses, len(name)]:
        if model := _model(name[:cut]):
            return model, name[cut + 1 :] or "english"
    return None


def _model(name: str) -> str | None:
    if name == "neural":
        return DEFAULT
    if name.startswith("hf:"):
        return name.removeprefix("hf:")
    configured = os.path.isfile(os.path.join(name, "config.json"))  # as a corpus's folder may be
    if name and configured and any(file.endswith(WEIGHTS) for file in os.listdir(name)):
        return os.path.abspath(name)
    return None
