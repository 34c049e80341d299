"""Stamps each compiled module with a hash of its sources, so that a stale one can be told.

Dates cannot tell: a checkout or a copy changes them. The build uses the stamps to choose what to
compile, and the tests to refuse what is stale.
"""

import re
import sysconfig
from hashlib import sha256
from pathlib import Path

from inlining import inlined

SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
CIMPORT = re.compile(r"^.*\bcimports?\b(?:.*\([^)]*\)|.*)", re.MULTILINE)


class Sources:
    """What Cython is given for the package in the folder `root`. Paths are relative to that."""

    def __init__(self, root: Path) -> None:
        self.root, self.texts = root, inlined(root)
        self.modules = [path.with_suffix(".py") for path in self.texts if path.suffix == ".pxd"]
        self._stamps = {module: self._stamp(module) for module in self.modules}

    def stage(self, into: Path) -> None:
        for path, text in self.texts.items():
            if path in self._stamps:  # Cython compresses other strings, but not a docstring
                text += f'\n\ndef _stamp():\n    "{self._stamps[path]}"\n'
            (into / path).parent.mkdir(parents=True, exist_ok=True)
            if not (into / path).exists() or (into / path).read_text("utf-8") != text:
                (into / path).write_text(text, "utf-8")

    def made(self, module: Path, product: Path) -> bool:
        """Whether that C file or library was made from the module as it is now."""
        return product.exists() and self._stamps[module].encode() in product.read_bytes()

    def stale(self) -> list[Path]:
        """The modules whose library beside them is missing, or was made from other sources."""
        return [m for m in self.modules if not self.made(m, self.root / m.with_suffix(SUFFIX))]

    def orphans(self) -> list[Path]:
        """Libraries of modules that are no longer compiled. Python would still import them."""
        found = (path.relative_to(self.root) for path in self.root.glob(f"speller/**/*{SUFFIX}"))
        return sorted(set(found) - {module.with_suffix(SUFFIX) for module in self.modules})

    def _stamp(self, module: Path) -> str:
        """Covers the compiler's settings, and each .pxd that the module reaches by cimports."""
        read = [module, module.with_suffix(".pxd")]
        for path in read:
            read += sorted(self._cimported(path) - set(read))
        texts = [(self.root / "setup.py").read_text("utf-8"), *(self.texts[path] for path in read)]
        return sha256("\0".join(texts).encode()).hexdigest()

    def _cimported(self, path: Path) -> set[Path]:
        names = set()
        for statement in CIMPORT.findall(self.texts[path]):
            for dotted in re.findall(r"speller[\w.]*", statement):  # a module, or its package
                names |= {dotted, *(f"{dotted}.{name}" for name in re.findall(r"\w+", statement))}
        return {Path(name.replace(".", "/") + ".pxd") for name in names} & self.texts.keys()
