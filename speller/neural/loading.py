"""Opens a language model from the hub or a folder, quietly, and without running its code."""

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer
from transformers.utils import logging
lazy from huggingface_hub.utils import logging as hub

from speller.errors import ModelError
from speller.neural.hub import download, downloaded


def load(name: str) -> tuple[Any, Any]:
    """The tokenizer, and the network on the best device."""
    try:
        folder = name if os.path.isdir(name) else downloaded(name)
        if not folder:
            with quiet(progress=sys.stderr is not None and sys.stderr.isatty()):
                folder = download(name)
        tokenizer, network = _open(folder)
        device = torch.accelerator.current_accelerator(check_available=True)
        if device:
            network.to(device)
        elif "fbgemm" in torch.backends.quantized.supported_engines:
            _pack(network)
    except Exception as error:  # the libraries raise many kinds, with messages of many lines
        raise ModelError(f"cannot load the language model {name}: {_cause(name, error)}") from error
    return tokenizer, network


def is_masked(config: Any) -> bool:
    return any(name.endswith("ForMaskedLM") for name in config.architectures or ())


@contextmanager
def quiet(progress: bool = False) -> Iterator[None]:
    """Silences the libraries for a while, and leaves their settings as they were."""
    levels, had_bars = (
        (logging.get_verbosity(), hub.get_verbosity()),
        logging.is_progress_bar_enabled(),
    )
    with warnings.catch_warnings(action="ignore"):
        logging.set_verbosity(logging.CRITICAL)
        hub.set_verbosity(logging.CRITICAL)
        if not progress:
            logging.disable_progress_bar()
        try:
            yield
        finally:
            logging.set_verbosity(levels[0])
            hub.set_verbosity(levels[1])
            if had_bars:
                logging.enable_progress_bar()


def _open(folder: str) -> tuple[Any, Any]:
    options: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
    if not any(name.endswith(".safetensors") for name in os.listdir(folder)):
        raise ValueError("it has no safetensors weights, and the other kind can run code")
    with quiet():
        masked = is_masked(AutoConfig.from_pretrained(folder, **options))
        network, report = (
            AutoModelForMaskedLM if masked else AutoModelForCausalLM
        ).from_pretrained(
            folder,
            use_safetensors=True,  # the other format is a pickle
            attn_implementation="eager",  # a configuration could name a kernel to download
            dtype=torch.float32,
            output_loading_info=True,
            **options,
        )
        tokenizer = AutoTokenizer.from_pretrained(folder, **options)
    if report["missing_keys"]:
        raise ValueError("some of its weights are missing")
    if not tokenizer("word", add_special_tokens=False)["input_ids"]:
        raise ValueError("its tokenizer is missing")
    if masked and None in (
        tokenizer.mask_token,
        tokenizer.cls_token,
        tokenizer.sep_token,
        tokenizer.pad_token,
    ):
        raise ValueError("it is a masked model, and its tokenizer has no mask")
    return tokenizer, network


def _cause(name: str, error: Exception) -> str:
    message = str(error).strip() or type(error).__name__
    if "trust_remote_code" in message:
        return "it needs code of its own, which speller never runs"
    if "Unrecognized configuration class" in message:
        return "it is neither a causal nor a masked language model"
    if isinstance(error, OSError) and not os.path.isdir(name) and "safetensors" not in message:
        return (
            "it is not on this machine and could not be downloaded. Check the name and the"
            " connection to huggingface.co, or give --prior a folder that holds the model"
        )
    return message.splitlines()[0]


def _pack(network: Any) -> None:
    """Keeps weights in 16 bits and sums in 32. On a short text, reading them is most of the job."""
    for layer in network.modules():
        if type(layer) is torch.nn.Linear:
            packed = torch.ops.quantized.linear_prepack_fp16(layer.weight, layer.bias)
            layer.forward = partial(_multiply, packed)


def _multiply(packed: Any, inputs: Any) -> Any:
    return torch.ops.quantized.linear_dynamic_fp16(inputs, packed)
