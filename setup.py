"""Compiles each module that has a .pxd beside it. A failed compile fails the install."""

import os
import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

sys.path.append(os.path.dirname(os.path.abspath(__file__)))  # pip leaves the checkout off the path
from stamps import SUFFIX, Sources
from stubs import write_stub

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}
# Without fused multiply-adds, every processor gives the same scores.
FLAGS = [] if sys.platform == "win32" else ["-O3", "-g0", "-ffp-contract=off"]
STAGED = Path("build", "staged")

sources = Sources(Path())
modules = {".".join(path.with_suffix("").parts): path for path in sources.modules}


class Compile(build_ext):
    """Compiles only the modules whose stamps are stale."""

    def run(self) -> None:
        self.inplace = True  # as well, so that Python started in the checkout finds the modules
        # A wheel for other machines must not take libraries that were compiled on this one.
        self.afresh = self.force or "CIBUILDWHEEL" in os.environ
        self.force = True  # so that dates decide nothing
        for orphan in sources.orphans():
            orphan.unlink()
        sources.stage(STAGED)
        self.stale = sources.modules if self.afresh else sources.stale()
        for module in self.stale:
            if not sources.made(module, translated := STAGED / module.with_suffix(".c")):
                translated.unlink(missing_ok=True)
        staged = [Extension(n, [str(STAGED / m)]) for n, m in modules.items() if m in self.stale]
        cythonize(staged, include_path=[str(STAGED)], compiler_directives=DIRECTIVES)
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            sys.exit(f"speller needs a C compiler and Python's headers to install: {error}")

    def build_extension(self, extension: Extension) -> None:
        module, library = modules[extension.name], Path(self.get_ext_fullpath(extension.name))
        if module not in self.stale:
            library.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(module.with_suffix(SUFFIX), library)
        elif self.afresh or not sources.made(module, library):
            super().build_extension(extension)


write_stub(Path("speller/core/records.pxd"))
setup(
    ext_modules=[
        Extension(name, [str(STAGED / module.with_suffix(".c"))], extra_compile_args=FLAGS)
        for name, module in modules.items()
    ],
    cmdclass={"build_ext": Compile},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
