"""Flags, help, and the documents that must agree with them."""

import re
import shutil
import subprocess
import unittest

from support import CASES, COMMANDS, ROOT, SAFE_PICKLE, TONGS, UNKNOWN_PICKLE, CommandTest


class Usage(CommandTest):
    def flags_of(self, command: str) -> set[str]:
        return set(re.findall(r"^  --([a-z-]+)", self.output(command, "--help"), re.MULTILINE))

    def test_version_is_the_headers(self) -> None:
        version = re.findall(r'TONGS_VERSION "(.+)"', (ROOT / "src/include/tongs.h").read_text())[0]
        self.assertEqual(self.output("--version"), f"tongs {version}\n")
        self.assertRegex(
            self.output("--version", "--verbose"), rf"^tongs {version}\ndecompressors: zlib gzip( \w+)*\n$"
        )

    def test_help_has_an_example_and_fits_80_columns(self) -> None:
        for command in COMMANDS:
            for text in self.output("--help"), self.output(command, "--help"), self.output("help", command):
                self.assertIn(f"\n  tongs {command} ", text)
                self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_help_on_help_is_the_overview(self) -> None:
        self.assertEqual(self.output("help", "--help"), self.output("--help"))

    def test_wrong_calls_say_what_is_wrong(self) -> None:
        for words, message in {
            (): "name a command",
            ("scna",): "did you mean 'scan'",
            ("version",): "did you mean '--version'",
            ("-V",): "unknown command '-V'",
            ("--json", "ls", "a"): "must come before '--json'",
            ("scan", "--max-nesting=33", "a"): "32 at most",
            ("ls", "--chekcsum", "a"): "did you mean --checksum",
            ("ls", "--sarif", "a"): "does not apply to ls",
            ("ls",): "needs FILE",
            ("ls", "a", "b"): "'b' follows",
            ("ls", "a", "--key"): "needs a value",
            ("ls", "--key=a", "--key=b", "a"): "given twice",
            ("ls", "--json=1", "a"): "takes no value",
            ("scan", "--json", "--sarif", "a"): "choose one",
            ("scan", "-", "--files-from", "-"): "only once",
            ("convert", "--dtype", "int8", "a", "b"): "float32|float16|bfloat16",
            ("ls", "missing\x1b.pt"): "missing\\x1b.pt",
        }.items():
            with self.subTest(words):
                self.assertIn(message, self.refusal(*words))

    def test_sizes(self) -> None:
        path = self.write("a.pkl", SAFE_PICKLE)
        for size in "67108864", "64M", "64m", "64MiB", "64MB", "2G":
            self.assertEqual(self.answer("show", f"--max-memory={size}", path), {"epoch": 7})
        for size in "", "0", "-1", "1.5G", "64X", "M", "16777216T", "9" * 20:
            self.assertIn("--max-memory wants", self.refusal("show", "--max-memory", size, path))

    def test_two_dashes_end_the_flags(self) -> None:
        self.write("--help", SAFE_PICKLE)
        self.assertEqual(self.answer("show", "--", "--help"), {"epoch": 7})

    def test_a_dash_is_standard_input(self) -> None:
        self.assertEqual(self.answer("show", "-", input=SAFE_PICKLE), {"epoch": 7})

    def test_limits_reach_the_library(self) -> None:
        for flag, case in {
            "--max-memory": "core/training.pt",
            "--max-records": "core/training.pt",
            "--max-dimensions": "core/training.pt",
            "--max-name": "core/training.pt",
            "--max-output": "core/training.pt",
        }.items():
            with self.subTest(flag):
                self.assertIn(flag, self.refusal("ls", flag, 1, CASES / case))

    def test_safe_only_follows_the_policy(self) -> None:
        path = self.write("a.pkl", UNKNOWN_PICKLE)
        self.assertIn("mymodels.Net", self.refusal("show", "--safe-only", path))
        self.assertEqual(self.answer("show", "--safe-only", "--allow", "mymodels.*", path)["class"], "mymodels.Net")

    def test_the_manuals_name_exactly_the_flags_of_the_help(self) -> None:
        flags = set().union(*map(self.flags_of, COMMANDS)) | {"version", "verbose"}
        for names in ["docs/command.md", "SECURITY.md"], ["docs/tongs.1"]:
            text = "".join((ROOT / name).read_text() for name in names).replace("\\-", "-")
            self.assertEqual(set(re.findall(r"--([a-z][a-z-]+)", text)), flags, names)

    def test_the_manuals_give_the_defaults_of_the_help(self) -> None:
        def defaults(pattern: str, text: str) -> dict[str, str]:
            return dict(re.findall(rf"--(max-\w+){pattern}", text.replace("\\-", "-")))

        in_help = defaults(r" .*\((\d+[KMG]?)\)", self.output("scan", "--help"))
        self.assertEqual(len(in_help), 9)
        self.assertEqual(defaults(r" .*\n.*\((\d+[KMG]?)\)", (ROOT / "docs/tongs.1").read_text()), in_help)
        self.assertEqual(defaults(r"` \| (\d+[KMG]?)[ ,]", (ROOT / "SECURITY.md").read_text()), in_help)

    def test_completions_read_the_help(self) -> None:
        """They hold no list of flags, so each needs only the layout of the help to stay."""
        script = 'source "$1"; COMP_WORDS=("${@:2}"); COMP_CWORD=$(($# - 2)); _tongs; echo "${COMPREPLY[@]}"'

        def complete(*words: str) -> set[str]:
            call = ["bash", "-c", script, "bash", str(ROOT / "packaging/completions/tongs.bash"), TONGS, *words]
            return set(subprocess.check_output(call, text=True).split())

        self.assertEqual(complete(""), set(COMMANDS))
        self.assertEqual(complete("convert", "--dtype", "f"), {"float32", "float16"})
        self.assertEqual(complete("convert", "--dtype", "=", "b"), {"bfloat16"})
        for command in COMMANDS:
            self.assertEqual(complete(command, "--"), {f"--{flag}" for flag in self.flags_of(command)})

    @unittest.skipUnless(shutil.which("groff"), "needs groff")
    def test_the_man_page_has_no_warnings(self) -> None:
        done = subprocess.run(["groff", "-man", "-ww", "-z", ROOT / "docs/tongs.1"], capture_output=True, check=True)
        self.assertEqual(done.stderr, b"")
