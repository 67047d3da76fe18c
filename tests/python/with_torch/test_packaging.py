"""pip installs the package from a wheel, an sdist and a git URL, each into an empty folder outside the checkout."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from helpers import ROOT, SAMPLES

CHECK = f"""
import importlib.metadata, pathlib, sys, tongs
package = pathlib.Path(tongs.__file__).parent
assert package.parent.samefile(sys.argv[1]) and (package / "py.typed").exists() and (package / "_native.pyi").exists()
assert importlib.metadata.version("tongs") == tongs.__version__
path = {str(SAMPLES / "checkpoint.pt")!r}
assert tongs.scan(path).verdict == "safe"
import torch
expected = torch.load(path, weights_only=True)
assert repr(tongs.load(path, framework="torch")) == repr(expected)
"""


class Packaging(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def python(self, *words: str | Path) -> None:
        environment = {**os.environ, "PYTHONPATH": str(self.folder / "site")}
        done = subprocess.run(
            [sys.executable, *words], cwd=self.folder, env=environment, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def built(self, kind: str, pattern: str) -> Path:
        self.python("-m", "build", kind, "--no-isolation", "--outdir", self.folder, ROOT)
        (made,) = self.folder.glob(pattern)
        return made

    def install_and_use(self, source: str | Path) -> None:
        offline = "--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir"
        self.python("-m", "pip", "install", *offline, "--target", "site", source)
        self.python("-c", CHECK, "site")

    def test_wheel(self) -> None:
        self.install_and_use(self.built("--wheel", "tongs-*-cp311-abi3-*.whl"))

    def test_sdist(self) -> None:
        self.install_and_use(self.built("--sdist", "tongs-*.tar.gz"))

    @unittest.skipUnless((ROOT / ".git").exists(), "this is not a git checkout")
    def test_git_url(self) -> None:
        self.install_and_use(f"git+{ROOT.as_uri()}")
