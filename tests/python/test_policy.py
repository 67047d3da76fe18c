"""`python -m tongs.policy`, on a small package that each test writes."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tongs

MODELS = """
import enum
from collections import OrderedDict

class Plain:
    def __init__(self):
        self.size = 3

class Restored:
    def __init__(self):
        self.size = 3

    def __setstate__(self, state):
        vars(self).update(state)

class Derived(Restored): ...

class Slotted:
    __slots__ = ()

class Colour(enum.Enum):
    RED = 1
"""
WRITES = "open('written', 'w').close()\nclass Writer: ...\n"
PACKAGE = {
    "__init__.py": "print('a greeting')\n",
    "__main__.py": WRITES,
    "broken.py": "import no_such_module\n",
    "models.py": MODELS,
    "parts/__init__.py": "",
    "parts/heads.py": "class Head: ...\n",
    "uses_writes.py": "import acme.writes\nclass User: ...\n",
    "writes.py": WRITES,
}


class Policy(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "acme/parts").mkdir(parents=True)
        for name, source in PACKAGE.items():
            (self.folder / "acme" / name).write_text(source)

    def python(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        environment = {**os.environ, "PYTHONPATH": str(Path(tongs.__file__).resolve().parents[1])}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, timeout=300)

    def policy(self, *packages: str) -> list[str]:
        done = self.python("-m", "tongs.policy", *packages)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode().splitlines()

    def pickled(self, expression: str) -> bytes:
        code = f"import pickle, pathlib, acme.models; pathlib.Path('saved').write_bytes(pickle.dumps({expression}))"
        self.python("-c", code).check_returncode()
        return (self.folder / "saved").read_bytes()

    def test_only_the_packages_own_plain_classes_get_a_rule(self) -> None:
        rules = [line for line in self.policy("acme") if line and not line.startswith("#")]
        self.assertEqual(rules, ["instantiate acme.models.Plain", "instantiate acme.parts.heads.Head"])

    def test_the_other_classes_are_listed_with_the_reason(self) -> None:
        lines = self.policy("acme")
        self.assertIn("# acme.models.Restored: it has __setstate__", lines)
        self.assertIn("# acme.models.Derived: it has the __setstate__ of acme.models.Restored", lines)
        self.assertIn("# acme.models.Slotted: its instances have no __dict__", lines)
        self.assertIn("# acme.models.Colour: it is an enum, whose members are loaded by a call", lines)

    def test_an_import_with_an_effect_is_stopped_and_listed(self) -> None:
        lines = self.policy("acme")
        for module in ("writes", "uses_writes"):
            self.assertIn(
                f"# acme.{module}: importing it does more than importing its package (open for writing)", lines
            )
        self.assertIn("# acme.broken: importing it raised ModuleNotFoundError", lines)
        self.assertFalse((self.folder / "written").exists())

    def test_a_part_of_a_package(self) -> None:
        self.assertEqual(self.policy("acme.parts")[1:], ["instantiate acme.parts.heads.Head"])

    def test_the_policy_allows_plain_loading_and_no_more(self) -> None:
        policy = self.folder / "policy"
        policy.write_text("\n".join(self.policy("acme")))
        plain = self.pickled("acme.models.Plain()")
        self.assertEqual(tongs.scan(plain).verdict, "unknown")
        self.assertEqual(tongs.scan(plain, policy=policy).verdict, "safe")
        self.assertEqual(tongs.scan(self.pickled("acme.models.Restored()"), policy=policy).verdict, "unknown")
        self.assertEqual(tongs.scan(b"cacme.models\nPlain\n)R.", policy=policy).verdict, "unknown")

    def test_a_missing_package_is_an_error(self) -> None:
        for name in ("no_such_package", "acme.no_such_module"):
            done = self.python("-m", "tongs.policy", name)
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(name.encode(), done.stderr)
