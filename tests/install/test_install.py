"""tongs as its users get it: installed, packaged, or fetched into their own build."""

import json
import shutil
import subprocess
import unittest
from pathlib import Path

from workshop import BUILD, CASES, ROOT, SAMPLES, STRICT, Workshop

EXAMPLES = ROOT / "docs/examples"


class Install(Workshop):
    def assert_examples_work(self, folder: Path) -> None:
        expected = json.loads((CASES / "core/expected.json").read_text())["views.pt"]["tensors"]
        lines = [f"{tensor['name']} {tensor['dtype']} {tensor['shape']}" for tensor in expected]
        self.assertEqual(self.call(folder / "load", CASES / "core/views.pt").splitlines(), lines)
        self.assertEqual(self.call(folder / "load", CASES / "broken/zip-flipped-bit.pt", status=2), "")
        self.assertIn(": safe (torch-tar)", self.call(folder / "scan", SAMPLES / "legacy.pth"))
        self.assertIn(": dangerous", self.call(folder / "scan", SAMPLES / "flagged.pkl", status=1))
        self.assertIn("no-numpy", self.call(folder / "scan", CASES / "wild/numpy-4.pkl", status=1))

    def assert_consumer_works(self, *options: str) -> Path:
        source, build = self.folder / "consumer", self.folder / "consumer-build"
        shutil.copytree(Path(__file__).parent / "consumer", source)
        shutil.copytree(EXAMPLES, source, dirs_exist_ok=True)
        self.call(
            "cmake", "-S", source, "-B", build, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_C_FLAGS=", *options
        )
        self.call("cmake", "--build", build, "--parallel", "2")
        self.assert_examples_work(build)

        commands = json.loads((build / "compile_commands.json").read_text())
        theirs = [entry["command"] for entry in commands if Path(entry["file"]).parent == source]
        self.assertEqual(len(theirs), 2)
        for command in theirs:
            self.assertNotRegex(command, r" -(W|D|f|O|std)", "our flags reached their program")
        self.assertIn("Total Tests: 0", self.call("ctest", "--test-dir", build, "--show-only"))
        return build

    def pack(self, config: str, pattern: str) -> Path:
        self.call("cpack", "--config", BUILD / config, "-B", self.folder)
        return next(self.folder.glob(pattern))

    def test_every_part_is_installed(self) -> None:
        prefix = self.install()
        parts = ["bin/tongs", "libtongs.a", "include/tongs.h", "man1/tongs.1"]
        for part in [*parts, "bash-completion/completions/tongs", "_tongs", "tongs.fish"]:
            self.assertTrue(any(prefix.rglob(part)), part)
        (version,) = self.pkg_config(prefix, "--modversion")
        self.assertIn(version, self.call(prefix / "bin/tongs", "--version"))

    def test_pkg_config(self) -> None:
        prefix = self.install()
        for example in EXAMPLES.glob("*.c"):
            self.compile(prefix, example, "cc", "-std=c99")
        self.assert_examples_work(self.folder)

    def test_find_package(self) -> None:
        self.assert_consumer_works(f"-DCMAKE_PREFIX_PATH={self.install()}")

    def test_find_package_for_a_static_program(self) -> None:
        build = self.assert_consumer_works(f"-DCMAKE_PREFIX_PATH={self.install()}", "-DCMAKE_EXE_LINKER_FLAGS=-static")
        self.assertNotIn("NEEDED", self.call("readelf", "--dynamic", build / "load"))

    def test_pkg_config_for_a_static_program(self) -> None:
        prefix = self.install()
        for example in EXAMPLES.glob("*.c"):
            self.compile(prefix, example, "cc", "-static")
        self.assert_examples_work(self.folder)

    def test_the_package_finds_its_libraries_where_it_is_used(self) -> None:
        prefix = self.install()
        for file in next(prefix.rglob("tongs-config.cmake")).parent.iterdir():
            self.assertNotRegex(file.read_text(), r"/lib\w+\.so", file.name)

        (self.folder / "elsewhere/lib").mkdir(parents=True)
        lzma = self.folder / "elsewhere/lib/liblzma.a"
        shutil.copy(self.call("cc", "-print-file-name=liblzma.a").strip(), lzma)
        build = self.assert_consumer_works(f"-DCMAKE_PREFIX_PATH={prefix};{self.folder / 'elsewhere'}")
        needed = self.call("readelf", "--dynamic", build / "load")
        self.assertIn("libz.so", needed)
        self.assertNotIn("liblzma", needed)

    def test_the_package_names_a_library_that_is_missing(self) -> None:
        prefix, zlib = self.install(), self.call("cc", "-print-file-name=libz.so").strip()
        nowhere = [f"-DCMAKE_FIND_ROOT_PATH={self.folder}", "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY"]
        command = ["cmake", Path(__file__).parent / "consumer", f"-DCMAKE_PREFIX_PATH={prefix}", *nowhere]
        done = subprocess.run([*command, f"-DZLIB_LIBRARY={zlib}"], cwd=self.folder, capture_output=True, text=True)
        self.assertRegex(done.stderr, r"tongs was built with lib\w+\.\s+Install it")

    def test_fetch_content_of_the_source_archive(self) -> None:
        self.call("tar", "xf", self.pack("CPackSourceConfig.cmake", "tongs-*.tar.gz"))
        (tree,) = self.folder.glob("tongs-*[0-9]")
        self.assertFalse((tree / ".git").exists() or (tree / "build").exists())
        git = ["git", "-C", str(tree), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        self.call(*git, "init", "--initial-branch=main")
        self.call(*git, "add", ".")
        self.call(*git, "commit", "--no-gpg-sign", "--message=Import")

        build = self.assert_consumer_works(f"-DTONGS_URL={tree.as_uri()}")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (build / "CMakeCache.txt").read_text())
        self.call("cmake", "--install", build, "--prefix", self.folder / "theirs")
        self.assertFalse((self.folder / "theirs").exists(), "our files reached their install")

    @unittest.skipUnless(shutil.which("dpkg-deb"), "not a Debian system")
    def test_the_packaged_command_converts_a_checkpoint(self) -> None:
        package = self.pack("CPackConfig.cmake", "tongs_*.deb")
        self.assertIn("zlib1g", self.call("dpkg-deb", "--field", package, "Depends"))
        self.call("dpkg-deb", "--extract", package, "root")
        self.call(self.folder / "root/usr/bin/tongs", "convert", SAMPLES / "legacy.pth", "out.safetensors")
        self.assertIn(b'"encoder.weight"', (self.folder / "out.safetensors").read_bytes())
        # Stripping must leave the archive fit to link.
        self.compile(self.folder / "root", EXAMPLES / "load.c", "cc")

    def test_the_archive_is_position_independent_machine_code(self) -> None:
        prefix = self.install()
        archive = next(prefix.rglob("libtongs.a"))
        self.assertNotIn(".gnu.lto", self.call("readelf", "--sections", "--wide", archive))
        self.compile(prefix, EXAMPLES / "load.c", "clang", "-shared", "-fPIC", "-Wl,-z,text,-z,defs")

    def test_the_header_works_from_cplusplus(self) -> None:
        source = self.folder / "program.cpp"
        source.write_text(
            "#include <tongs.h>\n"
            "int main(int, char **argv) {\n"
            "    tongs_options options = TONGS_OPTIONS_INIT;\n"
            "    tongs_report *report;\n"
            "    tongs_scan_path(argv[1], &options, &report, nullptr);\n"
            "    return tongs_report_verdict(report) == TONGS_DANGEROUS ? 7 : 0;\n"
            "}\n"
        )
        self.call(self.compile(self.install(), source, "c++", "-std=c++11"), SAMPLES / "flagged.pkl", status=7)

    def test_the_header_works_under_mingw_beside_windows_h(self) -> None:
        mingw = ["clang", "--target=x86_64-w64-mingw32", "-isystem", "/usr/x86_64-w64-mingw32/include"]
        for example in EXAMPLES.glob("*.c"):
            self.call(*mingw, *STRICT, "-include", "windows.h", "-I", ROOT / "src/include", "-c", example)
