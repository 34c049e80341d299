"""All of a source file that is not a comment or a docstring, as ast and Pygments see it."""

import ast
import doctest
import warnings
from collections.abc import Iterator

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Error, String

DOCUMENTED = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef


def tokens(text: str, language: str) -> Iterator[object]:
    if language == "python":
        try:
            yield from _python(text)
            return
        except SyntaxError, ValueError:  # Python 2, or a malformed doctest
            pass
    in_doc = False  # Elixir's, an attribute and a string, in which Pygments takes # for an error
    for kind, value in get_lexer_by_name(language).get_tokens(text):
        is_comment = kind in Comment and kind not in (Comment.Preproc, Comment.PreprocFile)
        if not (is_comment or kind in String.Doc or (in_doc and (kind in String or kind in Error))):
            yield kind, value
            in_doc = value in ("@doc", "@moduledoc", "@typedoc") or (in_doc and not value.strip())


def _python(text: str) -> list[object]:
    """The tree without its docstrings, and the doctests in those."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(text.removeprefix("\ufeff"))
    examples = []
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and (docstring := ast.get_docstring(node)) is not None:
            examples += doctest.DocTestParser().get_examples(docstring)
            del node.body[0]
    return [ast.dump(tree), [(example.source, example.want) for example in examples]]
