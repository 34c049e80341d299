"""A noisy-channel spelling corrector.

>>> correct("Speling is hard.")
'Spelling is hard.'
"""

from speller import records

if not hasattr(records, "MAX_LETTERS"):
    raise ImportError("this copy of speller is not compiled: run `pip install .` in its folder")

from speller.corrector import Speller, correct
from speller.errors import InputError, InputWarning, ModelError
from speller.priors import Prior
from speller.results import Concentration, Correction, Doubt, PriorInfo, Suggestion

__version__ = "0.1.0"
__all__ = [
    "Concentration",
    "Correction",
    "Doubt",
    "InputError",
    "InputWarning",
    "ModelError",
    "Prior",
    "PriorInfo",
    "Speller",
    "Suggestion",
    "correct",
]
