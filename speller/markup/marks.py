"""A quick test for ignore comments, so that most texts never load the patterns for them."""

import re

MARK = re.compile(":(?:(?<=speller:)|(?<=pell:)|(?<=hecker:))")  # only colons are looked at


def may_ignore(text: str) -> bool:
    """False only if the text has no comment of speller's, codespell's or cspell's."""
    return ":" in text and MARK.search(text) is not None
