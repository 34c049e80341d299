"""The exceptions that speller adds to Python's own, and the remedy for a missing extra."""


def how_to_install(extra: str) -> str:
    """By path, since a package of this name on PyPI would be a stranger's."""
    return f'run `pip install ".[{extra}]"` in a clone of speller'


class ModelError(ValueError):
    """A prior or channel is missing, damaged, of another kind, or from a newer release."""


class InputError(ValueError):
    """A corpus or a table cannot be read, is malformed, or has nothing to learn from."""


class InputWarning(UserWarning):
    """A file in a corpus's folder cannot be read, and the prior is built from the others."""
