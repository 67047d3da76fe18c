"""The upload scanners in Go and Rust, the script of the GitHub action, and the entry of the pre-commit hook."""

import http.client
import json
import re
import shlex
import shutil
import socket
import subprocess

from workshop import BUILD, ROOT, SAMPLES, Workshop

EXAMPLES = ROOT / "docs/examples"
HONEST, FLAGGED = (SAMPLES / "legacy.pth").read_bytes(), (SAMPLES / "flagged.pkl").read_bytes()
# It is longer than the examples hold in memory, and its payload comes last.
LONG = b"\x80\x03B" + (40 << 20).to_bytes(4, "little") + bytes(40 << 20) + b"0" + FLAGGED
UPLOADS = [(HONEST, "safe"), (FLAGGED, "dangerous"), (HONEST[:3000], "invalid"), (b"", "invalid"), (LONG, "dangerous")]


class Uploads(Workshop):
    def serve(self):
        server = subprocess.Popen([self.folder / "upload", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True)
        self.enterContext(server)
        self.addCleanup(server.kill)
        return "127.0.0.1", int(server.stdout.readline().rpartition(":")[2])

    def test_go(self):
        search_path = f"PKG_CONFIG_PATH={next(self.install().rglob('tongs.pc')).parent}"
        cache = f"GOCACHE={self.folder / 'cache'}"  # Go would remember where an earlier run installed the library
        self.call(
            "env", search_path, cache, "CGO_ENABLED=1", "CC=cc", "go", "build", "-o", "upload", EXAMPLES / "upload.go"
        )
        connection = http.client.HTTPConnection(*self.serve(), timeout=120)
        self.addCleanup(connection.close)
        for content, verdict in UPLOADS:
            connection.request("POST", "/", content)
            reply = connection.getresponse()
            self.assertEqual((reply.status, json.load(reply)["verdict"]), (200 if verdict == "safe" else 422, verdict))

    def test_rust(self):
        libraries = self.pkg_config(self.install(), "--static", "--libs")
        self.call("rustc", "--edition=2021", "-Dwarnings", EXAMPLES / "upload.rs", *libraries)
        address = self.serve()
        for content, verdict in UPLOADS:
            with socket.create_connection(address, timeout=120) as client, client.makefile() as reply:
                client.sendall(content)
                client.shutdown(socket.SHUT_WR)
                self.assertEqual(json.load(reply)["verdict"], verdict)

    def test_a_program_has_only_the_writers_that_it_calls(self):
        prefix = self.install()
        self.assertNotIn("tongs_write_", self.call("nm", self.compile(prefix, EXAMPLES / "scan.c", "cc")))
        source = self.folder / "report.c"
        source.write_text("#include <tongs.h>\nint main(void) { return (int)tongs_write_json(0, 0, 0, 0); }\n")
        symbols = self.call("nm", self.compile(prefix, source, "cc"))
        self.assertIn("tongs_write_json", symbols)
        self.assertNotIn("tongs_write_checkpoint", symbols)


class Gates(Workshop):
    def run_action(self, status, **inputs):
        defaults = dict(
            re.findall(r'^  ([a-z-]+):\n.*\n    default: "?(.*?)"?$', (ROOT / "action.yml").read_text(), re.M)
        )
        given = {name.replace("-", "_"): value for name, value in defaults.items()} | inputs
        variables = [f"INPUT_{name.upper()}={value}" for name, value in given.items()]
        return self.call(
            "env", f"TONGS={BUILD / 'tongs'}", *variables, "bash", ROOT / "packaging/action.sh", status=status
        )

    def test_the_action(self):
        shutil.copy(SAMPLES / "legacy.pth", self.folder)
        (self.folder / "a b.gguf").write_bytes(b"GGUF\3\0\0\0")
        self.assertRegex(self.run_action(0), r"^::stop-commands::(\w{32})\n(.*\n)+::\1::\n$")
        self.run_action(2, skip_other_formats="false")
        self.run_action(0, skip_other_formats="false", exclude="x\n* b.gguf\n")
        shutil.copy(SAMPLES / "flagged.pkl", self.folder)
        self.run_action(0, paths="legacy.pth\na b.gguf\n")
        self.assertIn("dangerous-call", self.run_action(1))
        (run,) = json.loads((self.folder / "tongs.sarif").read_text())["runs"]
        self.assertIn("dangerous-call", [result["ruleId"] for result in run["results"]])

    def test_the_hook(self):
        hooks = (ROOT / ".pre-commit-hooks.yaml").read_text()
        ((entry, arguments),) = set(re.findall(r"entry: tongs (.*)\n  args: \[(.*)\]", hooks))
        hook = [BUILD / "tongs", *shlex.split(entry), arguments]
        (self.folder / "README.md").write_text("# Words\n")
        (self.folder / "--help").write_bytes(FLAGGED)
        self.call(*hook, "README.md")
        self.call(*hook, "README.md", "--help", status=1)
