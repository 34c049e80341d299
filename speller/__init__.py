"""A noisy-channel spelling corrector.

>>> correct("Speling is hard.")
'Spelling is hard.'
"""

from speller.core import records

if not hasattr(records, "MAX_LETTERS"):
    raise ImportError("this copy of speller is not compiled: run `pip install .` in its folder")

from speller.errors import InputError, InputWarning, ModelError
lazy from speller.api.corrector import Speller, correct
lazy from speller.api.priors import Prior
lazy from speller.results import (
    Concentration,
    Correction,
    Doubt,
    Edit,
    Finding,
    PriorInfo,
    Suggestion,
    Working,
)

__version__ = "0.1.0"
__all__ = [
    "Concentration",
    "Correction",
    "Doubt",
    "Edit",
    "Finding",
    "InputError",
    "InputWarning",
    "ModelError",
    "Prior",
    "PriorInfo",
    "Speller",
    "Suggestion",
    "Working",
    "correct",
]
