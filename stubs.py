"""Writes the type stub of a .pxd of C constants and structs, so that each is declared once."""

import re
from pathlib import Path

HEADER = """\
# Written by stubs.py at each build. Edit the .pxd instead.
from typing import Any, Self, overload

class Array[T]:  # a C array, or a pointer into one
    def __getitem__(self, index: int) -> T: ...
    def __setitem__(self, index: int, value: T) -> None: ...
    @overload
    def __add__[R: Record](self: Array[R], offset: int) -> R: ...
    @overload
    def __add__[N: (int, float)](self: Array[N], offset: int) -> Array[N]: ...
    def __sub__(self, offset: int) -> Self: ...

class Record:  # a C struct, or a pointer to one
    def __getitem__(self, index: int) -> Self: ...
    def __setitem__(self, index: int, value: Self) -> None: ...
    def __add__(self, offset: int) -> Self: ...
    def __sub__(self, offset: int) -> Self: ...

def prefetch(address: object) -> None: ...

uint64_t: Any
"""
BLOCK = re.compile(r"^(?:cpdef enum|cdef (?:packed )?struct (\w+)):\n((?:(?: .*)?\n)+)", re.M)
FIELDS = re.compile(r"(?:const )?(?:unsigned )?(\w+)(\*?) (.+)")
# The rest are whole numbers. A byte may hold a number or a truth value.
SCALARS = {"float": "float", "double": "float", "bint": "bool", "uint8_t": "Any"}


def write_stub(declarations: Path) -> None:
    declarations.with_suffix(".pyi").write_text(stub(declarations.read_text("utf-8")), "utf-8")


def stub(declarations: str) -> str:
    blocks = BLOCK.findall(re.sub(r" *#.*", "", declarations))
    types = SCALARS | {struct: struct for struct, _ in blocks if struct}
    lines = [HEADER]
    for struct, body in blocks:
        if struct:
            lines.append(f"class {struct}(Record):")
            for line in filter(None, map(str.strip, body.splitlines())):
                lines += _fields(line, types)
        else:
            lines += [f"{name}: int" for name in re.findall(r"\w+", re.sub("=.*", "", body))]
    return "\n".join(lines) + "\n"


def _fields(line: str, types: dict[str, str]) -> list[str]:
    declared = FIELDS.fullmatch(line)
    if not declared:
        raise ValueError(f"stubs.py cannot read the field `{line}`")
    c_type, pointer, names = declared.groups()
    kind = types.get(c_type, "int")
    if pointer and c_type != "void" and kind in ("int", *SCALARS.values()):
        kind = f"Array[{kind}]"
    return [
        f"    {name.split('[')[0]}: {'Array[' * name.count('[')}{kind}{']' * name.count('[')}"
        for name in names.split(", ")
    ]
