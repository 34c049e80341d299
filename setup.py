"""Compiles each module that has a .pxd beside it. A failed compile fails the install."""

import os
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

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


class Compile(build_ext):
    def run(self) -> None:
        self.inplace = True  # as well, so that Python started in the checkout finds the modules
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError) as error:
            sys.exit(f"speller needs a C compiler and Python's headers to install: {error}")


runpy.run_path("stubs.py")["write_stub"](Path("speller/core/records.pxd"))
STAGED = Path("build", "staged")
sources = runpy.run_path("inlining.py")["stage"](Path("speller"), STAGED)
extensions = [
    Extension(".".join(path.with_suffix("").parts), [str(STAGED / path)], extra_compile_args=FLAGS)
    for path in sources
]
setup(
    ext_modules=cythonize(extensions, include_path=[str(STAGED)], compiler_directives=DIRECTIVES),
    cmdclass={"build_ext": Compile},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
