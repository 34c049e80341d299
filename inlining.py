"""Prepares the sources for Cython, so that small functions are inlined across modules.

Cython inlines only what a .pxd holds, and speller keeps all its logic in .py files. So in a copy
of the sources, each function that a .pxd declares `cdef inline` has its body moved there.
"""

import ast
import re
from pathlib import Path

INLINE = re.compile(r"^ *cdef inline .*?(\w+)\(.*", re.MULTILINE)


def inlined(root: Path) -> dict[Path, str]:
    """The text of each file that Cython needs, by its path within the checkout."""
    texts = dict.fromkeys(root.glob("speller/**/__init__.py"), "")
    for declared in sorted(root.glob("speller/**/*.pxd")):
        module = declared.with_suffix(".py")
        try:
            moved = _moved(module.read_text("utf-8"), declared.read_text("utf-8"))
        except LookupError as error:
            raise SystemExit(f"error: {declared}: {error}") from None
        texts[module], texts[declared] = moved
    return {path.relative_to(root): text for path, text in texts.items()}


def _moved(source: str, declarations: str) -> tuple[str, str]:
    lines = source.split("\n")
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]

    def with_body(declaration: re.Match[str]) -> str:
        name = declaration[1]
        named = [function for function in functions if function.name == name]
        if len(named) != 1:  # bodies are found by name alone, so another class's could be taken
            raise LookupError(f"{name} is inline, so needs one definition, but has {len(named)}")
        [function] = named
        body = lines[function.body[0].lineno - 1 : function.end_lineno]
        for number in range(function.lineno - 1, function.end_lineno):
            lines[number] = ""  # so that errors name the right lines
        return "\n".join([f"{declaration[0]}:", *body])

    declarations = INLINE.sub(with_body, declarations)
    return "\n".join(lines), declarations
