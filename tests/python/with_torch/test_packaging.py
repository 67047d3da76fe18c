"""pip installs the package from the wheel and from a git URL, each into an empty folder outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

from helpers import ROOT, SAMPLES

CHECK = f"""
import importlib.metadata, pathlib, sys, tongs
package = pathlib.Path(tongs.__file__).parent
assert package.parent.samefile(sys.argv[1]) and (package / "py.typed").exists() and (package / "_native.pyi").exists()
assert importlib.metadata.version("libtongs") == tongs.__version__
path = {str(SAMPLES / "checkpoint.pt")!r}
assert tongs.scan(path).verdict == "safe"
import torch
expected = torch.load(path, weights_only=True)
assert repr(tongs.load(path, framework="torch")) == repr(expected)
"""


class Packaging(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *words: str | Path) -> str:
        environment = {**os.environ, "PYTHONPATH": str(self.folder / "site")}
        done = subprocess.run(words, cwd=self.folder, env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def install_and_use(self, source: str | Path) -> None:
        offline = "--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir"
        self.call(sys.executable, "-m", "pip", "install", *offline, "--target", "site", source)
        self.call(sys.executable, "-c", CHECK, "site")
        shutil.copy(SAMPLES / "checkpoint.pt", self.folder / "model.pt")
        (example,) = re.findall(r"^```python\n(.*?)^```", (ROOT / "README.md").read_text(), re.MULTILINE | re.DOTALL)
        self.assertRegex(self.call(sys.executable, "-c", example), r"\Asafe\n.*torch\.Size")
        for command in ([self.folder / "site/bin/tongs"], [sys.executable, "-m", "tongs"]):
            self.assertRegex(self.call(*command, "scan", "model.pt"), r"\Asafe +model\.pt")

    def test_repaired_wheel(self) -> None:
        """It is built from the sdist."""
        listed = self.call(ROOT / "dev", "package", "wheel")
        (wheel,) = re.findall(r".*/libtongs-.*-cp311-abi3-manylinux.*\.whl", listed)
        self.install_and_use(wheel)
        with zipfile.ZipFile(wheel) as archive:
            names = "\n".join(archive.namelist())
        bundled = set(re.findall(r"^libtongs\.libs/(\w+)-", names, re.MULTILINE))
        self.assertIn("libzstd", bundled)
        self.assertLessEqual(bundled, set(re.findall(r"\.dist-info/licenses/.*/(\w+)\.txt", names)))
        self.assertIn(".dist-info/licenses/LICENSE", names)

    @unittest.skipUnless((ROOT / ".git").exists(), "this is not a git checkout")
    def test_git_url(self) -> None:
        self.install_and_use(f"git+{ROOT.as_uri()}")
