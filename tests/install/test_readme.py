"""The README's commands print what it shows, and its C example builds and runs."""

import os
import re
import shlex
import subprocess

from workshop import BUILD, ROOT, SAMPLES, Workshop

# These would start the tests from inside the tests, or run for minutes.
NOT_RUN = re.compile(r"\./dev (?!run|build)")


def blocks(language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "README.md").read_text(), re.MULTILINE | re.DOTALL)


def pattern_of(shown: str) -> str:
    """A line of three dots stands for any number of lines."""
    lines = (r"(.*\n)*" if line.strip() == "..." else re.escape(line) + " *\n" for line in shown.rstrip().splitlines())
    return r"\A" + "".join(lines) + r"\s*\Z"


class Readme(Workshop):
    def test_commands(self) -> None:
        # A stand-in for the checkout, so that what the commands write is thrown away.
        for name, target in {"corpus": ROOT / "corpus", "docs": ROOT / "docs", "build": BUILD}.items():
            (self.folder / name).symlink_to(target)
        (self.folder / "dev").write_text(f'#!/bin/sh\nexec {shlex.quote(str(ROOT / "dev"))} "$@"\n')
        (self.folder / "dev").chmod(0o755)
        environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}", "TONGS_BUILD": str(BUILD)}

        steps = [step for block in blocks("console") for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]]
        self.assertTrue(steps, "the README shows no command")
        status = 0
        for command, _, shown in (step.partition("\n") for step in steps if not NOT_RUN.match(step)):
            script = f"exec 2>&1; (exit {status}); {command}"  # so that `echo $?` tells of the command before
            done = subprocess.run(
                ["bash", "-c", script], cwd=self.folder, env=environment, capture_output=True, text=True
            )
            status = done.returncode
            with self.subTest(command):
                self.assertRegex(done.stdout, pattern_of(shown))

    def test_c_example(self) -> None:
        (example,) = blocks("c")
        source = self.folder / "example.c"
        source.write_text(example)
        (self.folder / "corpus").symlink_to(ROOT / "corpus")
        self.assertIn("weight", self.call(self.compile(self.install(), source, "cc"), SAMPLES / "legacy.pth"))
