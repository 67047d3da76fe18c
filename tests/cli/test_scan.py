"""`scan`: which files it takes, in what order, and how it reports them."""

import json
import os
import pickle
import shutil
from typing import Any

from support import CASES, DANGEROUS_PICKLE, INVALID_PICKLE, SAFE_PICKLE, UNKNOWN_PICKLE, CommandTest, unix_only

PICKLES = {"safe": SAFE_PICKLE, "unknown": UNKNOWN_PICKLE, "invalid": INVALID_PICKLE, "dangerous": DANGEROUS_PICKLE}


class Scan(CommandTest):
    def verdicts(self, *words: object, **options: Any) -> list[tuple[str, str]]:
        lines = self.output("scan", "--json", *words, **options).splitlines()
        return [(line["path"], line["verdict"]) for line in map(json.loads, lines)]

    def test_exit_codes(self) -> None:
        for name, content in PICKLES.items():
            self.write(name, content)
        for names, usual, lenient in [
            ("safe", 0, 0),
            ("safe unknown", 1, 0),
            ("safe invalid", 2, 2),
            ("unknown invalid", 1, 2),
            ("invalid dangerous", 1, 1),
        ]:
            with self.subTest(names):
                want = [(name, name) for name in names.split()]
                self.assertEqual(self.verdicts(*names.split(), status=usual), want)
                self.assertEqual(self.verdicts("--fail-on=dangerous", *names.split(), status=lenient), want)

    def test_a_budget_too_small_for_a_report_is_a_limit(self) -> None:
        self.write("safe", SAFE_PICKLE)
        line = json.loads(self.output("scan", "--json", "--max-memory=1", "safe", status=2))
        self.assertEqual([finding["rule"] for finding in line["findings"]], ["limit"])

    @unix_only
    def test_content_decides_in_a_folder(self) -> None:
        self.write("d/README.md", b"# A model\n\nIt is good.\n")
        self.write("d/config.json", b'{"layers": 2}')
        self.write("d/model.bin", SAFE_PICKLE)
        self.assertEqual([verdict for _, verdict in self.verdicts("d")], ["skipped", "skipped", "safe"])
        self.assertRegex(self.output("scan", "d"), r"skipped +d/README.md \(.+\)")
        self.assertEqual(self.verdicts("d/README.md", status=2), [("d/README.md", "invalid")])
        self.write("d/notes.txt", DANGEROUS_PICKLE)
        self.assertIn(("d/notes.txt", "dangerous"), self.verdicts("d", status=1))

    def test_a_model_that_cannot_be_read_is_not_skipped(self) -> None:
        for case in "wild/cut-download.pt", "wild/lfs-pointer.bin", "scan/seven-zip.bin":
            shutil.copy(CASES / case, self.folder)
        self.assertEqual([verdict for _, verdict in self.verdicts(".", status=2)], ["invalid"] * 3)

    def test_judging_nothing_is_a_failure(self) -> None:
        self.assertIn("nothing was judged", self.refusal("scan", "."))
        self.write("README.md", b"# Words\n")
        self.assertIn("nothing was judged", self.run_both("scan", ".", status=2)[1])

    def test_an_unzipped_checkpoint_is_one_file(self) -> None:
        shutil.copytree(CASES / "archives/checkpoint-unzipped", self.folder / "d/model")
        self.assertEqual(self.verdicts("d/"), [("d/model", "safe")])

    @unix_only
    def test_links_to_files_are_followed_and_nothing_hangs(self) -> None:
        self.write("blobs/1", SAFE_PICKLE)
        (self.folder / "d").mkdir()
        for name, to in {"cycle": ".", "loop": "loop", "model": "../blobs/1", "nowhere": "absent"}.items():
            os.symlink(to, self.folder / "d" / name)
        os.mkfifo(self.folder / "d/pipe")
        self.assertEqual([verdict for _, verdict in self.verdicts("d")], ["skipped"] * 2 + ["safe"] + ["skipped"] * 2)
        self.assertEqual(self.verdicts("d/pipe", status=2), [("d/pipe", "invalid")])

    @unix_only
    def test_the_order_is_stable_and_a_bad_file_stops_nothing(self) -> None:
        want = [("absent", "invalid"), ("d/0-slow", "safe")]
        self.write("d/0-slow", pickle.dumps(list(range(500000))))
        for i in range(200):
            name, verdict = f"d/{i // 50 + 1}/{i:03}", list(PICKLES)[i % 4]
            self.write(name, PICKLES[verdict])
            want.append((name, verdict))
        for jobs in 1, 2, 7:
            self.assertEqual(self.verdicts("--jobs", jobs, "absent", "d", status=1), want)

    def test_files_from_and_standard_input(self) -> None:
        self.write("a b", SAFE_PICKLE)
        self.assertEqual(
            self.verdicts("--files-from", "-", input=b"a b\r\n\n./a b"), [("a b", "safe"), ("./a b", "safe")]
        )
        self.assertEqual(self.verdicts("-", input=DANGEROUS_PICKLE, status=1), [("-", "dangerous")])
        self.assertIn("NUL", self.refusal("scan", "--files-from", "-", input=b"a b\0other"))
        self.assertIn("absent", self.refusal("scan", "--files-from", "absent"))

    @unix_only
    def test_a_path_that_is_not_utf8_survives_json(self) -> None:
        name = os.fsdecode(b"caf\xe9")
        self.write(name, SAFE_PICKLE)
        self.assertEqual(self.verdicts(name), [(name, "safe")])

    def test_the_suggested_policy_allows_the_file(self) -> None:
        path = self.write("a.pkl", UNKNOWN_PICKLE)
        rules = [line for line in self.output("scan", path, status=1).splitlines() if line.startswith("    allow ")]
        self.assertEqual(rules, ["    allow mymodels.Net"])
        policy = self.write("policy", "\n".join(rules).encode())
        self.assertEqual(self.answer("scan", "--policy", policy, path)["verdict"], "safe")
        self.assertEqual(
            self.answer("scan", "--policy", policy, "--deny=mymodels.*", path, status=1)["verdict"], "dangerous"
        )

    def test_it_says_when_no_allowance_would_do(self) -> None:
        self.assertIn("No allowance", self.output("scan", CASES / "archives/script-setstate.pt", status=1))

    def advice(self, *words: object, **options: Any) -> tuple[str, list[str]]:
        """The text for an unknown file, and the names that it suggests."""
        text = self.output("scan", *words, status=1, **options)
        return text, [line.split()[1] for line in text.splitlines() if line.startswith("    allow ")]

    def test_the_lines_cover_findings_that_the_first_scan_left_out(self) -> None:
        path = self.write("a.pkl", b"\x80\x02(cm\na\n)Rcm\nb\n)Rcm\nc\n)Rl.")
        text, names = self.advice("--max-findings=3", path)
        self.assertIn("these policy lines allow it:", text)
        self.assertEqual(names, ["m.a", "m.b", "m.c"])
        self.assertEqual(
            self.answer("scan", "--max-findings=3", *(f"--allow={n}" for n in names), path)["findings"], []
        )

    def test_the_lines_are_tried_beside_the_policy_that_was_given(self) -> None:
        path = self.write("a.pkl", b"\x80\x02(cm\na\n)Rcm\nb\n)Rcm\nC\n)\x81cm\nd\n)Rl.")
        policy = self.write("policy", b"allow m.a # with no end of line")
        text, names = self.advice("--policy", policy, "--allow=m.b", "--instantiate=m.C", path)
        self.assertIn("these policy lines allow it:", text)
        self.assertEqual(names, ["m.d"])

    def test_it_gives_the_lines_for_the_rest_and_says_what_remains(self) -> None:
        text, names = self.advice(self.write("a.pkl", b"\x80\x02(cm\nC\n)\x81K\x01Ql."))
        self.assertEqual(names, ["m.C"])
        self.assertNotIn("allow it", text)
        self.assertRegex(text, r"would be unknown, because this remains:\n  persistent-id .*\n(    .*\n)+$")

    def test_untried_lines_promise_nothing(self) -> None:
        for operand in "-", "/dev/stdin":
            text, names = self.advice(operand, input=UNKNOWN_PICKLE)
            self.assertEqual(names, ["mymodels.Net"])
            self.assertIn("scan it again", text)
            self.assertNotIn("allow it", text)

    def test_an_import_that_no_library_vouched_for_says_so(self) -> None:
        path = self.write("a.pkl", UNKNOWN_PICKLE)
        for flags in (), ("--no-libraries",):
            self.assertEqual(
                self.answer("scan", *flags, path, status=1)["imports"],
                [{"module": "mymodels", "name": "Net", "verdict": "unknown", "library": None}],
            )

    def test_plain_loading_can_be_allowed_alone(self) -> None:
        plain, called = self.write("a.pkl", UNKNOWN_PICKLE), self.write("b.pkl", b"\x80\x02cmymodels\nNet\n)R.")
        for flag in "--instantiate=mymodels.Net", "--allow=mymodels.**":
            self.assertEqual([v for _, v in self.verdicts(flag, plain, called, status=1)], ["safe", "unknown"])
        self.assertIn("one module.name", self.refusal("scan", "--instantiate=mymodels.*", plain))

    def test_a_bad_policy_is_refused(self) -> None:
        path = self.write("a.pkl", SAFE_PICKLE)
        self.assertRegex(self.refusal("scan", "--policy", self.write("p", b"# x\npermit a.b\n"), path), r"line 2")
        self.assertIn("cannot open", self.refusal("scan", "--policy", "absent", path))

    def test_a_call_shows_its_arguments(self) -> None:
        self.assertIn('os.system("true")', self.output("scan", self.write("a.pkl", DANGEROUS_PICKLE), status=1))

    def test_sarif(self) -> None:
        self.write("d/a #é.pkl", DANGEROUS_PICKLE.replace(b"\x04\x00\x00\x00true", b"\x06\x00\x00\x00[a](b)"))
        self.write("d/b.pkl", SAFE_PICKLE)
        self.write("d/c.pkl", UNKNOWN_PICKLE)
        log = json.loads(self.output("scan", "--sarif", "./d", status=1))
        (run,) = log["runs"]
        self.assertEqual(log["version"], "2.1.0")
        self.assertLessEqual({r["ruleId"] for r in run["results"]}, {r["id"] for r in run["tool"]["driver"]["rules"]})
        self.assertEqual(
            {(r["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], r["level"]) for r in run["results"]},
            {("d/a%20%23%c3%a9.pkl", "error"), ("d/c.pkl", "warning")},
        )
        self.assertIn("\\[a\\](b)", " ".join(result["message"]["text"] for result in run["results"]))
        self.assertEqual(json.loads(self.output("scan", "--sarif", "d/b.pkl"))["runs"][0]["results"], [])
