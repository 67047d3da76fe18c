"""What is different on Windows. TONGS starts tongs.exe under Wine, and the programs of this folder lie beside it."""

import json
import os
import pty
import re
import signal
import struct
import subprocess
import time
import zipfile
from pathlib import Path

from support import CASES, DANGEROUS_PICKLE, ROOT, SAFE_PICKLE, TONGS, CommandTest, View, floats, write_checkpoint

BUILT = Path(TONGS).parent
FOREIGN = "модель é 模型 🦀"
EVERY_BYTE = b"a\r\nb\n\x1a" + bytes(range(256))
STATUS_CONTROL_C_EXIT = 0xC000013A
INDEX = "model.safetensors.index.json"


def spelt(path):
    """Wine's drive Z: is the root."""
    return "Z:" + str(path).replace("/", "\\")


def data_of(path):
    raw = path.read_bytes()
    return raw[8 + struct.unpack_from("<Q", raw)[0] :]


class WindowsTest(CommandTest):
    def checkpoint(self, name="in.pt", content=b"\0\0\x80\x3f"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return write_checkpoint(path, {"w": View("0", [len(content) // 4])}, {"0": content})

    def program(self, name, *words, status=0, **options):
        options = {"stdin": subprocess.DEVNULL, "capture_output": True, "cwd": self.folder, **options}
        done = subprocess.run(["wine", BUILT / f"{name}.exe", *words], timeout=120, check=False, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def under_parent(self, setting, words, **options):
        return self.program("parent", setting, f'"{spelt(BUILT / "tongs.exe")}" {words}', **options)

    def terminal(self):
        """Wine gives a console to a program whose standard input is a terminal."""
        master, terminal = pty.openpty()
        self.addCleanup(os.close, master)
        self.addCleanup(os.close, terminal)
        return terminal

    def verdicts(self, *words, **options):
        lines = map(json.loads, self.output("scan", "--json", *words, **options).splitlines())
        return {line["path"]: line["verdict"] for line in lines}


class Paths(WindowsTest):
    def test_spelling(self):
        self.program("spelling")

    def test_paths_and_arguments_in_any_script(self):
        entries = {FOREIGN: View("0", [1]), "other": View("0", [1])}
        write_checkpoint(self.write(f"{FOREIGN}/{FOREIGN}.pt", b""), entries, {"0": floats(3)})
        path = f"{FOREIGN}\\{FOREIGN}.pt"
        self.assertEqual([t["name"] for t in self.answer("ls", "--include=*型 🦀", path)["tensors"]], [FOREIGN])
        self.assertEqual(self.verdicts(FOREIGN), {path: "safe"})
        self.output("convert", "--exclude=other", path, f"{FOREIGN}\\🦀")
        self.assertEqual(data_of(self.folder / FOREIGN / "🦀"), floats(3))
        self.write("é.txt", f"{path}\r\n".encode())
        self.write("é.policy", b"deny collections.OrderedDict\r\n")
        self.assertEqual(self.verdicts("--files-from=é.txt", "--policy=é.policy", status=1), {path: "dangerous"})

    def test_long_paths(self):
        deep = "/".join(["é" * 100] * 6)
        path = self.checkpoint(f"{deep}/in.pt", floats(5))
        with zipfile.ZipFile(path) as archive:
            archive.extractall(path.parent)
        for number, folder in enumerate([deep, spelt(path.parent), "\\\\?\\" + spelt(path.parent)]):
            with self.subTest(folder[:8]):
                self.assertEqual(set(self.verdicts(folder).values()), {"safe"})
                self.output("convert", f"{folder}\\archive", f"{folder}\\{number}")
                self.assertEqual(data_of(path.parent / str(number)), floats(5))
                self.output("convert", "--max-shard-size=1K", f"{folder}\\in.pt", f"{folder}\\shards{number}\\")
                self.assertEqual(len(self.answer("ls", f"{folder}\\shards{number}\\{INDEX}")["tensors"]), 1)

    def test_shards_are_found_beside_an_index_however_it_is_named(self):
        self.output("convert", "--max-shard-size=1K", self.checkpoint(), "out")
        for name in INDEX, f"Z:{INDEX}", f"..\\out\\{INDEX}", "..\\OUT\\", "Z:":
            self.assertEqual(len(self.answer("ls", name, cwd=self.folder / "out")["tensors"]), 1, name)

    def test_patterns_take_either_separator_and_are_not_expanded(self):
        for name in "d/keep/a.pkl", "d/drop/b.pkl", "c.pkl":
            self.write(name, SAFE_PICKLE)
        for pattern in "drop", "d/drop", "d\\drop\\", "**/drop":
            found = self.verdicts("--include", "*.pkl", "--exclude", pattern, "d")
            self.assertEqual(found, {"d\\drop": "skipped", "d\\keep\\a.pkl": "safe"}, pattern)

    def test_scan_expands_wildcards_as_a_shell_would(self):
        self.write("d/a.pkl", SAFE_PICKLE)
        self.write("d/B.PKL", DANGEROUS_PICKLE)
        self.write("d/c.txt", b"text\n")
        self.write("d/e.pkl/f", SAFE_PICKLE)
        found = self.verdicts("d/*.pkl", status=1)
        self.assertEqual(found, {"d/B.PKL": "dangerous", "d/a.pkl": "safe", "d/e.pkl/f": "safe"})
        found = self.verdicts("?.txt", "*.pt", "a*", cwd=self.folder / "d", status=2)
        self.assertEqual(found, {"c.txt": "invalid", "*.pt": "invalid", "a.pkl": "safe"})

    def test_a_folders_name_counts_after_a_backslash(self):
        self.write("d/site-packages/a.pth", b"../lib\n")
        self.write("d/other/a.pth", b"../lib\n")
        found = self.verdicts("d", status=2)
        self.assertEqual(found, {"d\\other\\a.pth": "invalid", "d\\site-packages\\a.pth": "skipped"})

    def test_sarif_has_uris(self):
        path = self.write("d/a é.pkl", DANGEROUS_PICKLE)
        absolute = f"file:///Z:{path.parent}/a%20%c3%a9.pkl"
        for given, uri in {
            ".\\d": "d/a%20%c3%a9.pkl",
            spelt(path): absolute,
            "\\\\?\\" + spelt(path): absolute,
        }.items():
            results = json.loads(self.output("scan", "--sarif", given, status=1))["runs"][0]["results"]
            self.assertEqual({r["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for r in results}, {uri})


class Names(WindowsTest):
    """Wine keeps its files where any name is allowed, as WSL and an archiver that uses verbatim paths do."""

    ODD = ("NUL", "con", "nul.pt", "a.pt.", "a.pt ", "a.pt:b", "a.pt::$DATA", "Z:a.pt", "..\\a.pt")

    def test_an_index_names_only_files_beside_it(self):
        shard = self.checkpoint("a.pt").read_bytes()
        for name in "a.pt", *self.ODD:
            self.write(f"d/{name}", shard)
        for name in "a.pt", *self.ODD, "..\\", "a*", spelt(self.folder / "a.pt"):
            self.write("d/x.index.json", json.dumps({"weight_map": {"w": name}}).encode())
            with self.subTest(name):
                if name == "a.pt":
                    self.assertEqual(self.answer("ls", "d\\x.index.json")["tensors"][0]["name"], "w")
                else:
                    self.assertRegex(self.refusal("ls", "d\\x.index.json"), "is missing|is not the name of a file")

    def test_a_walk_judges_no_other_file_in_place_of_an_odd_one(self):
        for number, name in enumerate(self.ODD):
            self.write(f"{number}/a.pt", SAFE_PICKLE)
            self.write(f"{number}/{name}", DANGEROUS_PICKLE)
            with self.subTest(name):
                found = self.verdicts(number, status=2)
                self.assertEqual(found, {f"{number}\\a.pt": "safe", f"{number}\\{name}": "invalid"})

    def test_an_unzipped_checkpoint_with_an_odd_name_is_refused(self):
        with zipfile.ZipFile(self.checkpoint()) as archive:
            archive.extractall(self.folder)
        self.write("archive/a.pt", SAFE_PICKLE)
        self.assertEqual(self.verdicts("archive"), {"archive": "safe"})
        for name in self.ODD:
            path = self.write(f"archive/{name}", SAFE_PICKLE)
            with self.subTest(name):
                self.assertEqual(self.verdicts("archive", status=2), {"archive": "invalid"})
                self.assertIn("Invalid name", self.refusal("ls", "archive"))
            path.unlink()

    def test_a_storages_key_reaches_only_what_was_listed(self):
        self.write("outside", floats(1))
        for number, key in enumerate(["NUL", "0.", "0::$DATA", "Z:outside", "..\\..\\..\\outside"]):
            path = write_checkpoint(self.folder / "in.pt", {"w": View(key, [1])}, {key: floats(1)})
            with zipfile.ZipFile(path) as archive:
                archive.extractall(self.folder / str(number), ["archive/data.pkl", "archive/version"])
            self.write(f"{number}/archive/data/0", floats(1))
            with self.subTest(key):
                self.assertIn("storage", self.refusal("ls", "--checksum", f"{number}\\archive"))

    def test_names_inside_an_archive_are_only_text(self):
        names = ["NUL", "con", "Z:x", "a:b"]
        entries = {name: View(name, [1]) for name in names}
        write_checkpoint(self.folder / "in.pt", entries, {name: floats(i) for i, name in enumerate(names)})
        for i, name in enumerate(names):
            self.assertEqual(self.run_raw("cat", "in.pt", f"data/{name}").stdout, floats(i))
        self.output("convert", "--max-shard-size=4", "in.pt", "out")
        shards = [f"model-{i + 1:05}-of-00004.safetensors" for i in range(4)]
        self.assertEqual(sorted(path.name for path in self.folder.rglob("*")), ["in.pt", *shards, INDEX, "out"])

    def test_a_device_or_a_stream_is_no_output(self):
        self.checkpoint()
        self.assertIn("device", self.refusal("ls", "NUL"))
        self.assertIn("not a regular file", self.refusal("convert", "--force", "in.pt", "NUL"))
        self.assertIn("not a folder", self.refusal("convert", "--force", "--max-shard-size=1K", "in.pt", "NUL"))
        self.assertIn("cannot create it", self.refusal("convert", "in.pt", "in.pt:out"))
        self.assertEqual(os.listdir(self.folder), ["in.pt"])


class Streams(WindowsTest):
    def test_bytes_pass_unchanged(self):
        path = self.checkpoint(content=EVERY_BYTE * 2)
        self.assertEqual(self.run_raw("cat", "-", "data/0", input=path.read_bytes()).stdout, EVERY_BYTE * 2)
        self.assertEqual(self.under_parent("reading", "cat - data/0").stdout, EVERY_BYTE * 2)
        self.assertNotIn(b"\r", self.run_raw("ls", path).stdout + self.run_raw("ls", "absent", status=2).stderr)

    def test_a_list_of_files_does_not_end_at_control_z(self):
        self.write("a.pkl", SAFE_PICKLE)
        self.write("b.pkl", DANGEROUS_PICKLE)
        found = self.verdicts("--files-from=-", input=b"a.pkl\r\n\x1a\r\nb.pkl\r\n", status=1)
        self.assertEqual(found["b.pkl"], "dangerous")

    def test_a_closed_pipe_ends_quietly(self):
        self.checkpoint()
        self.assertEqual(self.under_parent("closed-pipe", "ls in.pt", status=2).stderr, b"")

    def on_console(self, words, **options):
        rows = self.under_parent("console", words, stdin=self.terminal(), **options).stdout.decode("utf-16-le")
        return "".join(row.rstrip(" ") for row in rows.split("\n"))

    def test_a_console_shows_any_script_whatever_its_code_page(self):
        text = "x" + "é模" * 900  # one of its characters lies across two writes
        self.checkpoint(content=text.encode() + b"end")
        self.assertEqual(self.on_console("cat in.pt data/0")[-1200:], (text + "end")[-1200:])

    def test_a_console_is_known_as_one(self):
        self.assertIn("decompressors: zlib", self.on_console("--version"))
        self.assertNotIn("decompressors", self.output("--version"))


class Output(WindowsTest):
    def test_a_file_is_replaced_in_one_step_or_not_at_all(self):
        out = self.write("out", b"old")
        os.link(out, self.folder / "other name")
        self.assertIn("--force", self.refusal("convert", self.checkpoint(content=floats(2)), "OUT"))
        self.assertIn("CRC", self.refusal("convert", "--force", CASES / "broken/zip-flipped-bit.pt", "out"))
        self.assertIn(b"cannot create it", self.under_parent("holding", "convert --force in.pt out", status=2).stderr)
        self.assertEqual(out.read_bytes(), b"old")
        self.output("convert", "--force", "in.pt", "out")
        self.assertEqual((data_of(out), (self.folder / "other name").read_bytes()), (floats(2), b"old"))
        self.assertEqual(sorted(os.listdir(self.folder)), ["in.pt", "other name", "out"])

    def test_a_private_file_stays_private(self):
        """Wine gives the owner's rights to the group too, so only those of others are telling."""
        out = self.write("out", b"old")
        for mode in 0o644, 0o600:
            out.chmod(mode)
            self.output("convert", "--force", self.checkpoint(), "out")
            self.assertEqual(out.stat().st_mode & 0o004, mode & 0o004)

    def test_the_input_is_spared_under_any_of_its_names(self):
        path = self.checkpoint()
        with zipfile.ZipFile(path) as archive:
            archive.extractall(self.folder)
        for name in "IN.PT", "in.pt.", spelt(path):
            self.assertIn("it is the input", self.refusal("convert", "--force", "in.pt", name))
        self.assertIn("it is the input", self.refusal("convert", "--force", "archive", "ARCHIVE\\data\\0"))
        self.assertIn(b"it is the input", self.under_parent("reading", "convert --force - in.pt", status=2).stderr)

    def test_control_c_leaves_nothing(self):
        entries = {name: View("0", [12000000, 2], [0, 1]) for name in "ab"}
        write_checkpoint(self.folder / "in.pt", entries, {"0": floats(1, 2)})
        for flags, sign in {(): ".tongs-*", ("--max-shard-size=1M",): f".tongs-*/{INDEX}"}.items():
            line = [TONGS, "convert", *flags, "in.pt", "out"]
            with self.subTest(flags), subprocess.Popen(line, cwd=self.folder, stdin=subprocess.DEVNULL) as child:
                while not any(self.folder.glob(sign)):
                    self.assertIsNone(child.poll())
                    time.sleep(0.001)
                child.send_signal(signal.SIGINT)  # Wine makes Ctrl-C of it
                self.assertEqual(child.wait(), STATUS_CONTROL_C_EXIT & 0xFF)
                # An open file goes with its last handle, which Wine's server closes a moment after the process ends.
                deadline = time.monotonic() + 10
                while len(os.listdir(self.folder)) > 1 and time.monotonic() < deadline:
                    time.sleep(0.01)
                self.assertEqual(os.listdir(self.folder), ["in.pt"])


class Package(WindowsTest):
    def test_the_zip_has_one_program_that_needs_only_windows(self):
        (package,) = (BUILT.parent / "packages").glob("tongs-*-windows-x86_64.zip")
        with zipfile.ZipFile(package) as archive:
            self.assertEqual([name for name in archive.namelist() if not name.endswith((".txt", "/"))], ["tongs.exe"])
            program = archive.extract("tongs.exe", self.folder)
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
        needed = set(re.findall(r"DLL Name: (\S+)", headers))
        self.assertEqual({name.lower() for name in needed}, {"advapi32.dll", "kernel32.dll", "msvcrt.dll"})
        for protection in "DYNAMIC_BASE", "HIGH_ENTROPY_VA", "NX_COMPAT":
            self.assertIn(protection, headers)
        printed = subprocess.check_output(["wine", program, "--version"], stdin=subprocess.DEVNULL, text=True)
        self.assertEqual(package.name, f"tongs-{printed.split()[1]}-windows-x86_64.zip")


class Source(WindowsTest):
    def complaints(self, *words):
        line = ["x86_64-w64-mingw32-gcc-win32", "-std=c11", "-fsyntax-only", "-pedantic-errors", "-Werror=vla"]
        line += ["-Isrc", "-Isrc/include", "-include", "tests/windows/like_msvc.h", *words]
        done = subprocess.run(line, cwd=ROOT, capture_output=True, text=True, check=False)
        return done.stderr if done.returncode != 0 else None

    def test_it_is_standard_c_to_a_compiler_that_is_not_gcc(self):
        files = {path for path in ROOT.glob("src/**/*.c") if path.parent.name != "python"}
        for_windows = {path for path in files if path.stem.endswith("_windows")}
        self.assertIsNone(self.complaints(*sorted(files - for_windows)))
        self.assertIsNone(self.complaints("-DWITH_WINDOWS_H", *sorted(for_windows)))

    def test_extensions_would_be_noticed(self):
        for text in "int f(void) { return ({ 1; }); }", "int a __attribute__((unused));", "enum { A = 1ULL << 40 };":
            self.assertIsNotNone(self.complaints(self.write("a.c", text.encode())), text)


class Library(WindowsTest):
    def check(self, name):
        """The record is padded as PyTorch pads it, since only aligned bytes are mapped."""
        content = floats(*range(300000))
        with zipfile.ZipFile(self.checkpoint("plain.pt", content)) as plain:
            pickled = plain.read("archive/data.pkl")
        with zipfile.ZipFile(self.folder / "in.pt", "w") as archive:
            entry = zipfile.ZipInfo("archive/data/0")
            entry.extra = b"FB\x10\0" + bytes(16)
            archive.writestr(entry, content)
            archive.writestr("archive/data.pkl", pickled)
            archive.writestr("archive/version", "3\n")
        self.program("library", name)

    def test_a_storage_is_mapped_for_as_long_as_it_lives(self):
        self.check("mapping")

    def test_a_descriptor_is_left_as_it_was(self):
        self.check("descriptor")

    def test_an_open_file_is_not_locked_and_a_change_is_noticed(self):
        self.check("sharing")

    def test_a_pipe_obeys_the_timeout_and_leaves_no_file(self):
        self.check("pipe")
