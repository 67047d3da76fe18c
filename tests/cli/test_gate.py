"""`scan` as a gate: real folders, filters, other formats, policy lines, the timeout, pipes and SARIF's limits."""

import hashlib
import io
import json
import os
import pickle
import shutil
import struct
import subprocess
import unittest
import zipfile
import zlib

from support import CASES, DANGEROUS_PICKLE, SAFE_PICKLE, UNKNOWN_PICKLE, CommandTest, unix_only

ONNX = b"\x08\x07\x12\x07pytorch"
LFS_POINTER = (CASES / "wild/lfs-pointer.bin").read_bytes()


def zipped(first, extra=b""):
    """A zip that is longer than a block of deflate, with a record on each side of a large one."""
    entry = zipfile.ZipInfo("a.pkl")
    entry.extra = extra
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(entry, first)
        archive.writestr("b.pkl", pickle.dumps(bytes(70000), 4))
        archive.writestr("c.pkl", SAFE_PICKLE)
    return content.getvalue()


class Gate(CommandTest):
    def judged(self, *words, **options):
        lines = map(json.loads, self.output("scan", "--json", *words, **options).splitlines())
        return {line["path"]: line["verdict"] for line in lines if line["verdict"] != "skipped"}

    def commit(self, compression=-1):
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        git += ["-c", f"core.compression={compression}"]
        # Read as a pickle, a first commit is two imports, and this message calls one of them.
        for words in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Release"]:
            subprocess.run([*git, *words], cwd=self.folder, check=True, capture_output=True)

    @unittest.skipUnless(shutil.which("git"), "needs git")
    def test_a_checkout_passes_until_it_has_held_a_dangerous_file(self):
        shutil.copy(CASES / "core/training.pt", self.folder)
        shutil.copytree(CASES / "exports/sharded", self.folder / "sharded")
        self.write("large.pt", LFS_POINTER)
        self.commit()
        self.write("large.pt", SAFE_PICKLE)  # as git-lfs leaves it
        self.assertEqual(set(self.judged(".").values()), {"safe"})
        path = self.write("bad.pkl", DANGEROUS_PICKLE)
        self.commit()
        path.unlink()
        self.assertIn("dangerous", self.judged(".", status=1).values())
        self.judged("--exclude=.git", ".")

    @unittest.skipUnless(shutil.which("git"), "needs git")
    def test_a_checkout_passes_though_its_objects_are_not_compressed(self):
        shutil.copy(CASES / "core/training.pt", self.folder)
        self.write("large.zip", zipped(SAFE_PICKLE))
        self.commit(compression=0)
        self.assertEqual(list(self.judged(".").values()), ["safe"] * 4)

    @unix_only
    def test_a_zip_that_shows_through_is_excused_only_if_it_is_the_same(self):
        def stored(content):
            # Eight more headers of blocks, so that zipfile looks for the first record 40 bytes after its place.
            pieces = [content[:40000], *[b""] * 7, content[40000:]]
            blocks = [struct.pack("<BHH", i == 8, len(b), len(b) ^ 0xFFFF) + b for i, b in enumerate(pieces)]
            return b"\x78\x01" + b"".join(blocks) + struct.pack(">I", zlib.adler32(content))

        harmless = pickle.dumps("x" * 20, 2)
        decoy = zipped(DANGEROUS_PICKLE.ljust(len(harmless)))[: 35 + len(harmless)]
        content = zipped(harmless, extra=struct.pack("<HHx", 0xCAFE, 1 + len(decoy)) + decoy)
        self.write("d/honest", stored(zipped(harmless)))
        self.write("d/plain", content)
        self.write("d/shifted", stored(content))
        self.assertEqual(self.judged("d", status=1), {"d/honest": "safe", "d/plain": "safe", "d/shifted": "dangerous"})

    def cache(self, name, content):
        digest = hashlib.sha256(content).hexdigest()
        blob = self.write(f"hub/models--a--b/blobs/{digest}", content)
        self.write(f"hub/.locks/models--a--b/{digest}.lock", b"")
        link = self.folder / "hub/models--a--b/snapshots/0a1b" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(f"../../blobs/{digest}")
        return blob

    @unix_only
    def test_a_cache_of_the_hub_passes(self):
        blobs = [self.cache(path.name, path.read_bytes()) for path in sorted((CASES / "exports/sharded").iterdir())]
        self.cache("config.json", b'{"model_type": "gpt2"}')
        self.cache("model.safetensors.index.json", b'{"weight_map": {"a": "never-fetched.safetensors"}}')
        self.write("hub/models--a--b/refs/main", b"0a1b")
        self.write("hub/models--a--b/.no_exist/0a1b/model.safetensors", b"")
        self.assertEqual(list(self.judged("hub").values()), ["safe"] * 5)
        blobs[0].unlink()
        self.assertIn("named like weights", self.output("scan", "hub", status=2))

    def test_a_folder_fails_for_named_code_or_a_failed_download(self):
        for name, content, status in [
            ("config.json", b'{"auto_map": {"AutoModel": "modeling.M"}}', 1),
            ("model.safetensors", b"", 2),
            ("model.bin", b"<html>403</html>", 2),
            ("model.ckpt", b'{"error": "not found"}', 2),
            ("model.pt", bytes(1000), 2),
            ("model.bin", LFS_POINTER, 2),
        ]:
            with self.subTest(name):
                self.write("d/good.pkl", SAFE_PICKLE)
                path = self.write(f"d/{name}", content)
                self.assertEqual(len(self.judged("--skip-other-formats", "d", status=status)), 2)
                self.assertEqual(len(self.judged("--skip-other-formats", path, status=status)), 1)
                path.unlink()

    @unix_only
    def test_filters(self):
        names = ["top/a.pt", "top/b.pkl", "top/old/a.pt", "top/x/old/c.pt"]
        for name in names:
            self.write(name, SAFE_PICKLE)
        for flags, kept in {
            "--include=*.pt": "0 2 3",
            "--include=*.pt --include=b.* --exclude=a.*": "1 3",
            "--exclude=old": "0 1",
            "--exclude=old/": "0 1",
            "--exclude=old/*": "0 1 3",
            "--exclude=./top/old": "0 1 3",
            "--exclude=**/old/*.pt": "0 1",
            "--exclude=t*": "0 1 2 3",
            "--include=x/*": "3",
        }.items():
            with self.subTest(flags):
                self.assertEqual(list(self.judged(*flags.split(), "top")), [names[int(i)] for i in kept.split()])
        self.assertEqual(list(self.judged("--exclude=*.pt", *names)), ["top/b.pkl"])
        self.assertIn("skipped    top/old (it matches --exclude)\n", self.output("scan", "--exclude=old", "top"))
        self.assertIn("nothing was judged", self.run_both("scan", "--include=*.ptt", "top", status=2)[1])

    def test_include_passes_over_nothing_that_may_hold_a_match(self):
        self.write("top/good.pt", SAFE_PICKLE)
        self.assertEqual(self.judged("--include=*.pt", "top", "absent", status=2)["absent"], "invalid")
        self.judged("--include=*.pt", "--exclude=absent", "top", "absent")
        for name, content in ("data.pkl", SAFE_PICKLE), ("version", b"3\n"), ("bad.pt", DANGEROUS_PICKLE):
            self.write(f"top/unzipped/{name}", content)
        self.assertEqual(list(self.judged("--include=*.pt", "top", status=1).values()), ["safe", "dangerous"])
        self.judged("--include=*.pt", "--exclude=unzipped", "top")

    @unix_only
    def test_include_does_not_pass_over_a_folder_that_is_too_deep_to_enter(self):
        self.write("top/good.pt", SAFE_PICKLE)
        subprocess.run(["mkdir", "-p", "top" + ("/" + "x" * 250) * 18], cwd=self.folder, check=True)
        self.assertEqual(list(self.judged("--include=*.pt", "top", status=2).values()), ["safe", "invalid"])

    @unix_only
    def test_a_listed_path_cannot_use_up_the_list(self):
        self.write("bad.pt", DANGEROUS_PICKLE)
        (self.folder / "link").symlink_to("/dev/stdin")
        for path in "-", "link":
            with self.subTest(path):
                # What follows the C library's first read is a safe pickle.
                listing = path.encode().ljust(4096, b"\n") + b"N.\nbad.pt\n"
                said = self.run_both("scan", "--files-from=-", input=listing, status=2)[1]
                self.assertIn(f"only once, but '{path}' leads to it", said)

    @unix_only
    def test_other_formats_are_passed_over_only_when_asked(self):
        self.write("d/model.onnx", ONNX)
        self.write("d/README.md", b"# Words\n")
        for operand in "d", "d/README.md":
            self.assertIn("--skip-other-formats would pass over 1 ", self.output("scan", operand, status=2))
            self.assertRegex(self.output("scan", "--skip-other-formats", operand), r"^skipped +d/README.md \(text\)")
        self.output("scan", "--skip-other-formats", "-", input=b"<html>403</html>", status=2)
        self.write("d/model.gguf", b"GGUF\0\0\0\0\0" + DANGEROUS_PICKLE)
        self.assertEqual(self.judged("--skip-other-formats", "d", status=1), {"d/model.gguf": "dangerous"})

    @unix_only
    def test_the_printed_policy_allows_the_files(self):
        self.write("d/a.pkl", UNKNOWN_PICKLE)
        self.write("d/b.pkl", b"\x80\x02(cmymodels\nNet\n)\x81cm\nf\n)Rl.")
        self.write("d/c.pkl", SAFE_PICKLE)
        lines = "allow m.f\nallow mymodels.Net\n"
        self.assertEqual(self.run_both("scan", "--print-policy", "d", status=1), (lines, ""))
        policy = self.write("policy", lines.encode())
        self.assertEqual(self.run_both("scan", "--print-policy", "--policy", policy, "d"), ("", ""))
        self.write("d/e.pkl", b"\x80\x02cevil\nC\n0" + DANGEROUS_PICKLE)
        printed, said = self.run_both("scan", "--print-policy", "d", status=1)
        self.assertEqual(printed, lines)
        self.assertIn("d/e.pkl: no policy lines allow it; it stays dangerous", said)
        self.assertIn("choose one", self.refusal("scan", "--print-policy", "--json", "d"))

    @unix_only
    def test_the_timeout_ends_a_stalled_pipe(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        os.write(writing, SAFE_PICKLE)
        (finding,) = self.answer("scan", "--timeout=0.05", "-", stdin=reading, status=2)["findings"]
        self.assertEqual(finding["rule"], "limit")
        self.assertIn("--timeout", finding["message"])
        for seconds in "0", "-1", "5s", "nan", "":
            self.assertIn("--timeout wants", self.refusal("scan", f"--timeout={seconds}", "-"))
        self.output("scan", "--timeout=1e300", "-", input=SAFE_PICKLE)

    @unix_only
    def test_a_pipe_may_be_longer_than_the_memory_limit(self):
        content = b"\x80\x03B" + (9 << 20).to_bytes(4, "little") + bytes(9 << 20) + b"0" + DANGEROUS_PICKLE
        options = {"input": content, "env": {**os.environ, "TMPDIR": str(self.folder)}}
        self.assertEqual(self.judged("--max-memory=4M", "-", status=1, **options), {"-": "dangerous"})
        self.assertEqual(os.listdir(self.folder), [])
        self.assertIn("--max-stream", self.output("scan", "--max-stream=1M", "-", status=2, **options))

    def sarif(self, *words):
        (run,) = json.loads(self.output("scan", "--sarif", *words, status=1))["runs"]
        return run

    def test_sarif_doubles_braces_and_has_whole_regions(self):
        result = self.sarif(self.write("a.pkl", DANGEROUS_PICKLE.replace(b"true", b"{0}}")))["results"][-1]
        self.assertIn('"{{0}}}}"', result["message"]["text"])
        region = result["locations"][0]["physicalLocation"]["region"]
        self.assertEqual(set(region), {"startLine", "startColumn", "endLine", "endColumn"})

    def test_a_flood_of_findings_leaves_each_file_its_worst(self):
        flood = b"\x80\x02" + b"".join(b"cm\nf%d\n0" % i for i in range(450))
        for i in range(60):
            self.write(f"d/{i:02}", flood + DANGEROUS_PICKLE)
        run = self.sarif("d")
        self.assertEqual(len(run["results"]), 50 * 100 + 10)
        worst = [result for result in run["results"] if result["level"] == "error"]
        self.assertEqual(len({r["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for r in worst}), 60)
        (notice,) = run["invocations"][0]["toolExecutionNotifications"]
        self.assertIn(f"{60 * 452 - 5010:,} findings", notice["message"]["text"])
