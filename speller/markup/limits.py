"""How much of a document is read. Both limits are far above what people write."""

from speller.errors import InputError

LARGEST_DOCUMENT = 50_000_000  # characters
DEEPEST_NESTING = 1_000


def check_size(text: str) -> None:
    if len(text) > LARGEST_DOCUMENT:
        raise InputError(f"the document has more than {LARGEST_DOCUMENT:,} characters; split it")


def too_deep() -> InputError:
    return InputError(f"the document's markup is nested more than {DEEPEST_NESTING:,} deep")
