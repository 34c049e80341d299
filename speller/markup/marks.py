"""A quick test for ignore comments, so that most texts never load the patterns for them."""


def may_ignore(text: str) -> bool:
    """False only if the text has no comment of speller's, codespell's or cspell's."""
    return ":" in text and ("speller:" in text or "pell:" in text or "hecker:" in text)
