"""Builds libachieve from the source round this folder, and puts it in the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup  # type: ignore
from setuptools.command.build_py import build_py  # type: ignore

SOURCE = Path(__file__).resolve().parents[2]
BUILD = os.environ.get("ACHIEVE_BUILD", "build")
WORK = SOURCE / BUILD / "python"
SHARED = f"{BUILD}/libachieve.{'dylib' if sys.platform == 'darwin' else 'so'}"
VERSION = re.findall(r'ACHIEVE_VERSION "(.*)"', (SOURCE / "verifier/achieve.h").read_text())[0]


class BuildWithLibrary(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        subprocess.run(["make", "-s", f"-j{os.cpu_count() or 1}", f"BUILD={BUILD}", SHARED],
                       cwd=SOURCE, check=True)
        shutil.copy(SOURCE / SHARED, Path(self.build_lib) / "achieve" / "libachieve.shared")


class PlatformDistribution(Distribution):  # type: ignore[misc]
    def has_ext_modules(self) -> bool:
        return True


WORK.mkdir(parents=True, exist_ok=True)
setup(version=VERSION, cmdclass={"build_py": BuildWithLibrary}, distclass=PlatformDistribution,
      options={"build": {"build_base": str(WORK)}, "egg_info": {"egg_base": str(WORK)}})
