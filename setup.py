"""Compile each module that has a .pxd beside it. Without a C compiler they run interpreted.

With CHEVALET_PURE=1 nothing is compiled, and the wheel suits any platform, Pyodide among them.
"""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src")
JOBS = os.cpu_count() or 1

# Their .pxd swaps each name for C, so there is nothing left to compile.
NEVER_COMPILED = ("bits", "gil", "sizes", "structs")

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; the C types are in the .pxd.
    "auto_pickle": False,
}
# The inner loops of these packages index only what was checked when it was built.
UNCHECKED_PACKAGES = ("lexicon", "engine")
UNCHECKED = {
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}

CHOSEN = {flag[:2] for flag in os.environ.get("CFLAGS", "").split()}


def flags(is_unchecked):
    """Outside the inner loops -O2 only slows the build. An -O or -g in CFLAGS has the last word."""
    wanted = ("-O2" if is_unchecked else "-O1", "-g0")
    return [flag for flag in wanted if flag[:2] not in CHOSEN and sys.platform != "win32"]


class BuildAllOrNone(build_ext):
    """Compiled modules call each other in C, so one that fails takes the others with it."""

    def run(self):
        self.parallel = self.parallel or JOBS
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"chevalet will run interpreted, as it could not be compiled: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def extensions(is_unchecked):
    sources = [
        Extension(
            ".".join(declarations.relative_to(SOURCE).with_suffix("").parts),
            [declarations.with_suffix(".py").as_posix()],
            extra_compile_args=flags(is_unchecked),
        )
        for declarations in sorted(SOURCE.rglob("*.pxd"))
        if declarations.stem not in NEVER_COMPILED
        and (declarations.parent.name in UNCHECKED_PACKAGES) == is_unchecked
    ]
    return cythonize(
        sources,
        build_dir="build/cython",
        compiler_directives=DIRECTIVES | (UNCHECKED if is_unchecked else {}),
        include_path=[str(SOURCE)],
        # Workers started any other way than by fork would run the build backend again.
        nthreads=JOBS if sys.platform == "linux" and sys.version_info < (3, 14) else 0,
    )


if __name__ == "__main__" and os.environ.get("CHEVALET_PURE") == "1":
    setup()
elif __name__ == "__main__":
    setup(
        cmdclass={"build_ext": BuildAllOrNone},
        ext_modules=[*extensions(is_unchecked=True), *extensions(is_unchecked=False)],
    )
