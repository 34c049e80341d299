"""The exceptions that speller adds to Python's own."""


class ModelError(ValueError):
    """A prior or channel is missing, damaged, of another kind, or from a newer release."""
