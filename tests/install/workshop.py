"""What the install tests share. The variable TONGS names the command in a finished build folder."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["TONGS"]).parent
SAMPLES, CASES = ROOT / "corpus/samples", ROOT / "corpus/cases"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


class Workshop(unittest.TestCase):
    """Gives each test a folder outside the checkout."""

    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)

    def call(self, *words: str | Path, status: int = 0) -> str:
        """Runs a command in that folder, and returns its standard output."""
        done = subprocess.run(words, cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, f"{words}\n{done.stdout}{done.stderr}")
        return done.stdout

    def install(self) -> Path:
        """Installs the build, then moves it, so that nothing can depend on the prefix that it was given."""
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "staged")
        return (self.folder / "staged").rename(self.folder / "prefix")

    def pkg_config(self, prefix: Path, *options: str) -> list[str]:
        path = f"PKG_CONFIG_PATH={next(prefix.rglob('tongs.pc')).parent}"
        return shlex.split(self.call("env", path, "pkg-config", *options, "tongs"))

    def compile(self, prefix: Path, source: Path, *compiler: str) -> Path:
        """Builds a program against the installed archive, and returns its path."""
        program = self.folder / source.stem
        self.call(*compiler, *STRICT, source, "-o", program, *self.pkg_config(prefix, "--static", "--cflags", "--libs"))
        return program
