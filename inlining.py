"""Prepares the sources for Cython, so that small functions and numbers are inlined across modules.

Cython inlines only what a .pxd holds, and speller keeps all its logic in .py files. So in a copy
of the sources, each function that a .pxd declares `cdef inline` has its body moved there. So has
the value of each `Final` number, which would otherwise be a variable that C reads at each use.
"""

import ast
import re
from pathlib import Path

INLINE = re.compile(r"^ *cdef inline .*?(\w+)\(.*", re.MULTILINE)
NUMBERS = re.compile(r"^cdef (int|float|double|uint64_t|Py_ssize_t) ([A-Z_, ]+)$", re.MULTILINE)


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
    lines, tree = source.split("\n"), ast.parse(source)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    numbers = {ast.unparse(node.target): node for node in tree.body if _is_final_number(node)}

    def remove(node: ast.stmt) -> None:
        for number in range(node.lineno - 1, node.end_lineno):
            lines[number] = ""  # so that errors name the right lines

    def with_body(declaration: re.Match[str]) -> str:
        name = declaration[1]
        named = [function for function in functions if function.name == name]
        if len(named) != 1:  # bodies are found by name alone, so another class's could be taken
            raise LookupError(f"{name} is inline, so needs one definition, but has {len(named)}")
        [function] = named
        body = lines[function.body[0].lineno - 1 : function.end_lineno]
        remove(function)
        return "\n".join([f"{declaration[0]}:", *body])

    def declared(kind: str, name: str) -> str:
        if name not in numbers:
            return f"cdef {kind} {name}"
        remove(numbers[name])
        value = eval(ast.unparse(numbers[name].value))  # digits and operators alone
        in_c = f"{value:#x}" if isinstance(value, int) else repr(value)
        return f'cdef extern from *:\n    {kind} {name} "(({kind}) {in_c})"'

    def with_values(declaration: re.Match[str]) -> str:
        return "\n".join(declared(declaration[1], name) for name in declaration[2].split(", "))

    declarations = NUMBERS.sub(with_values, INLINE.sub(with_body, declarations))
    return "\n".join(lines), declarations


def _is_final_number(node: ast.stmt) -> bool:
    return re.fullmatch(r"\w+: Final = -?\d[\d.e /<-]*", ast.unparse(node)) is not None
