"""The exceptions that speller adds to Python's own."""


class ModelError(ValueError):
    """A prior or channel is missing, damaged, of another kind, or from a newer release."""


class InputError(ValueError):
    """A corpus or a table cannot be read, is malformed, or has nothing to learn from."""


class InputWarning(UserWarning):
    """A file in a corpus's folder cannot be read, and the prior is built from the others."""
