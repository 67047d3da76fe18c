"""Terminals, pipes and failed writes."""

import contextlib
import os
import pickle
import pty
import signal
import subprocess
import time

from support import (
    CASES,
    DANGEROUS_PICKLE,
    HOSTILE,
    SAFE_PICKLE,
    TONGS,
    CommandTest,
    View,
    floats,
    unix_only,
    write_checkpoint,
)


def read_terminal(master: int) -> bytes:
    seen = b""
    with contextlib.suppress(OSError):  # Linux ends a terminal with EIO
        while piece := os.read(master, 4096):
            seen += piece
    os.close(master)
    return seen


class Console(CommandTest):
    def on_terminal(self, *words: object, **variables: str) -> bytes:
        master, terminal = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        self.run_raw(*words, status=1, stdout=terminal, env=environment)
        os.close(terminal)
        return read_terminal(master)

    @unix_only
    def test_colour_only_on_a_terminal_that_wants_it(self) -> None:
        path = self.write("a.pkl", DANGEROUS_PICKLE)
        self.assertIn(b"\x1b[", self.on_terminal("scan", path))
        self.assertIn(b"\x1b[", self.run_raw("scan", "--color=always", path, status=1).stdout)
        self.assertNotIn(b"\x1b", self.on_terminal("scan", path, NO_COLOR="1"))
        self.assertNotIn(b"\x1b", self.on_terminal("scan", path, TERM="dumb"))
        self.assertNotIn(b"\x1b", self.on_terminal("scan", "--color=never", path))
        self.assertNotIn(b"\x1b", self.on_terminal("scan", "--json", path))

    def test_a_terminal_is_told_the_decompressors(self) -> None:
        master, terminal = pty.openpty()
        self.run_raw("--version", stdout=terminal)
        os.close(terminal)
        self.assertIn(b"\ndecompressors: zlib", read_terminal(master))

    @unix_only
    def test_long_work_shows_progress_and_clears_it(self) -> None:
        self.write("a.pkl", SAFE_PICKLE)
        master, terminal = pty.openpty()
        with subprocess.Popen(
            [TONGS, "scan", "--jobs=1", "a.pkl", "-"],
            cwd=self.folder,
            env={**os.environ, "TERM": "xterm"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=terminal,
        ) as child:
            assert child.stdout is not None
            self.assertIn(b"a.pkl", child.stdout.readline())
            time.sleep(0.6)
            child.communicate(SAFE_PICKLE)
        os.close(terminal)
        self.assertRegex(read_terminal(master), rb"\rscanning .*B/s.*\r\x1b\[K$")

    @unix_only
    def test_a_closed_pipe_ends_quietly(self) -> None:
        reading, writing = os.pipe()
        os.close(reading)
        path = CASES / "core/training.pt"
        done = self.run_raw("ls", path, status=-signal.SIGPIPE, stdout=writing, restore_signals=False)
        os.close(writing)
        self.assertEqual(done.stderr, b"")

    def test_a_failed_write_is_an_error(self) -> None:
        path = CASES / "core/training.pt"
        calls = [(command, path) for command in ("scan", "ls", "show", "graph", "records", "verify")]
        for words in [*calls, ("cat", path, "version"), ("--help",), ("--version",)]:
            with self.subTest(words[0]), open("/dev/full", "wb") as full:
                self.assertIn(b"tongs: cannot write to standard", self.run_raw(*words, status=2, stdout=full).stderr)

    @unix_only
    def test_text_from_a_file_stays_text(self) -> None:
        path = write_checkpoint(self.folder / "a\x1b.pt", {HOSTILE: View("0", [1]), "b": HOSTILE}, {"0": floats(1)})
        for command in "scan", "ls", "show", "graph", "records", "verify":
            self.output(command, path)
            self.answer(command, path)
        self.assertEqual(self.answer("ls", path)["tensors"][0]["name"], HOSTILE)
        self.assertIn("\\x1b[2J", self.output("ls", path))
        self.assertIn("\\x1b[2J", self.refusal("ls", "--key", "absent", path))

    def test_output_is_whole_or_absent(self) -> None:
        value = ["é" * 100 + str(i) for i in range(30000)]  # more than is held for one pass
        path = self.write("a.pkl", pickle.dumps(value))
        size = len(self.run_raw("show", "--json", path).stdout)
        self.assertEqual(self.answer("show", "--max-output", size, path), value)
        self.assertIn("--max-output", self.refusal("show", "--json", "--max-output", size - 1, path))
