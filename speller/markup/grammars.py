"""What each programming language's tree-sitter grammar calls its comments and strings."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Query


class Grammar(NamedTuple):
    comments: str = "comment"
    strings: str = ""  # with none, as in a data file, identifiers are not read either
    docstrings: str = ""  # a query that captures @doc, and @bare for strings that serve as comments
    indent: int = 4  # by which an example in a comment is set off
    macros: str = ""  # a node that takes in the comment at the end of its line
    loader: str = ""  # PACKAGE:FUNCTION, where that is not tree_sitter_NAME:language


_PYTHON_DOCSTRINGS = """
    (function_definition body: (block . (expression_statement . (string) @doc .)))
    (class_definition body: (block . (expression_statement . (string) @doc .)))
    (expression_statement . (string) @bare .)"""
_BOTH = "line_comment block_comment"
_SCRIPT = "string template_string regex"

GRAMMARS = {
    "c": Grammar(strings="string_literal system_lib_string", macros="preproc_arg"),
    "cpp": Grammar(
        strings="string_literal raw_string_literal system_lib_string", macros="preproc_arg"
    ),
    "csharp": Grammar(
        "comment documentation_comment",
        "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression",
        loader="c_sharp:language",
    ),
    "css": Grammar(),
    "elixir": Grammar(strings="string sigil charlist"),
    "go": Grammar(strings="interpreted_string_literal raw_string_literal", indent=1),
    "haskell": Grammar("comment haddock", "string quasiquote"),
    "java": Grammar(_BOTH, "string_literal"),
    "javascript": Grammar(strings=f"{_SCRIPT} jsx_text"),
    "julia": Grammar(
        _BOTH,
        "string_literal prefixed_string_literal",
        "(source_file (string_literal) @doc . (_)) (module_definition (string_literal) @doc . (_))",
    ),
    "kotlin": Grammar(_BOTH, "string_literal multiline_string_literal"),
    "lua": Grammar(strings="string"),
    "php": Grammar(strings="string encapsed_string heredoc nowdoc text", loader="php:language_php"),
    "python": Grammar(strings="string", docstrings=_PYTHON_DOCSTRINGS),
    "ruby": Grammar(strings="string heredoc_body regex uninterpreted", indent=2),
    "rust": Grammar(_BOTH, "string_literal raw_string_literal"),
    "scala": Grammar("comment block_comment", "string interpolated_string"),
    "shell": Grammar(strings="string raw_string heredoc_body", loader="bash:language"),
    "swift": Grammar(
        "comment multiline_comment",
        "line_string_literal multi_line_string_literal raw_string_literal",
    ),
    "toml": Grammar(),
    "tsx": Grammar(strings=f"{_SCRIPT} jsx_text", loader="typescript:language_tsx"),
    "typescript": Grammar(strings=_SCRIPT, loader="typescript:language_typescript"),
    "yaml": Grammar(),
    "zig": Grammar(strings="string multiline_string"),
}


@cache
def load(name: str) -> tuple[Language, Query]:
    """The language, and one query for all that is read in it."""
    grammar = GRAMMARS[name]
    package, function = (grammar.loader or f"{name}:language").split(":")
    language = Language(getattr(import_module(f"tree_sitter_{package}"), function)())
    patterns = [f"({kind}) @comment" for kind in grammar.comments.split()]
    patterns += [f"({kind}) @string" for kind in grammar.strings.split()]
    patterns += [f"({kind}) @macro" for kind in grammar.macros.split()]
    return language, Query(language, " ".join([*patterns, grammar.docstrings, "(ERROR) @error"]))
