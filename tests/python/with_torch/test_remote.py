"""Walks through fsspec: in memory, in a zip, and on a file server that the test starts on loopback."""

import collections
import json
import os
import re
import shutil
import tempfile
import threading
import unittest
import warnings
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest import mock

import fsspec

import builders as b
import tongs
from helpers import CASES, SAMPLES, checkpoint
from tongs import _retrying


class Handler(SimpleHTTPRequestHandler):
    """Lists folders, takes ranges, and answers with whatever the server's `status_of` says first."""

    def do_GET(self):
        self.server.requests[self.path] += 1
        path, wanted = Path(self.translate_path(self.path)), re.findall(r"\d+", self.headers.get("Range", ""))
        if status := self.server.status_of(self):
            self.answer(status, b"", self.server.extra_headers)
        elif wanted and path.is_file():
            first, content = int(wanted[0]), path.read_bytes()
            part = content[first : int(wanted[1]) + 1]
            self.answer(206, part, {"Content-Range": f"bytes {first}-{first + len(part) - 1}/{len(content)}"})
        elif self.command == "GET":
            super().do_GET()
        else:
            super().do_HEAD()

    do_HEAD = do_GET

    def answer(self, status, body, headers):
        self.send_response(status)
        for header in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)
        self.server.sent += len(body)

    def log_message(self, *_):
        pass


class Remote(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.folder / "hub"
        shutil.copytree(CASES / "archives/checkpoint-unzipped", self.root / "a/unzipped")
        shutil.copytree(CASES / "archives/script-unzipped", self.root / "a/script")
        shutil.copytree(SAMPLES, self.root / "samples")
        (self.root / "README.md").write_text("# Models\n")
        (self.root / "page.pt").write_text("<!DOCTYPE html><html>Sign in</html>")
        (self.root / "large.pt").write_bytes(checkpoint(4, 2 << 20))
        for name, value in {"honest": b.tensor(b.storage()), "hostile": b.symbol("os", "getcwd")}.items():
            (self.root / name).mkdir()
            (self.root / name / "one.bin").write_bytes(b.torch_zip(b.mapping(w=value)))
            (self.root / name / "model.index.json").write_text(json.dumps({"weight_map": {"w": "one.bin"}}))

        self.server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=self.folder)))
        self.server.requests, self.server.sent = collections.Counter(), 0
        self.server.status_of, self.server.extra_headers = lambda request: None, {}
        self.server.handle_error = lambda *_: None  # fsspec hangs up once it has the headers
        threading.Thread(target=self.server.serve_forever, args=(0.05,)).start()
        self.addCleanup(self.server.shutdown)
        self.url = f"http://127.0.0.1:{self.server.server_port}/hub"
        self.waits = []
        self.enterContext(mock.patch.object(_retrying, "time", mock.Mock(monotonic=lambda: 0, sleep=self.waits.append)))

    def check_like_local(self, url, spelt="{url}/{name}", storage_options=None, **options):
        expected = [
            (spelt.format(url=url.rstrip("/"), name=os.path.relpath(it.path, self.root)), it.verdict, it.format)
            for it in tongs.scan_tree(self.root, **options)
        ]
        self.assertGreater(len(expected), 5)
        reports = list(tongs.scan_tree(url, storage_options=storage_options, **options))
        self.assertEqual([(it.path, it.verdict, it.format) for it in reports], expected)
        self.assertCountEqual(tongs.cluster.scan(None, [url], storage_options=storage_options, **options), reports)

    def test_each_file_system_gives_what_the_local_folder_does(self):
        memory = fsspec.filesystem("memory")
        memory.put(str(self.root), "/tongs-test", recursive=True)
        self.addCleanup(memory.rm, "/tongs-test", recursive=True)
        for url in (self.url, self.url + "/", "memory://tongs-test", self.root.as_uri()):
            with self.subTest(url):
                self.check_like_local(url)
        self.check_like_local(self.url, include="*.pt*", exclude="a")

    def test_a_name_cannot_pass_for_a_chain(self):
        memory = fsspec.filesystem("memory")
        memory.pipe(
            {"/tongs-test/a.pt": checkpoint(1, 4), "/tongs-test/a.pt::memory": (SAMPLES / "flagged.pkl").read_bytes()}
        )
        self.addCleanup(memory.rm, "/tongs-test", recursive=True)
        self.assertEqual([it.verdict for it in tongs.scan_tree("memory://tongs-test")], ["safe", "dangerous"])

    def test_chained_urls(self):
        self.enterContext(warnings.catch_warnings(action="ignore", category=ResourceWarning))  # of fsspec's own caches
        for cache in ("blockcache", "simplecache", "filecache"):
            with self.subTest(cache):
                options = {cache: {"cache_storage": str(self.folder / cache)}}
                (report,) = tongs.scan_tree(f"{cache}::{self.url}/large.pt", storage_options=options)
                self.assertEqual((report.verdict, report.findings), ("safe", ()))
                self.check_like_local(f"{cache}::{self.url}", storage_options=options)
        archive = shutil.make_archive(self.folder / "all", "zip", self.folder, "hub")
        self.check_like_local(f"zip://hub::{archive}", "zip://hub/{name}::" + archive)
        self.check_like_local(f"zip://::{archive}", "zip://hub/{name}::" + archive)

    def test_weights_are_not_fetched(self):
        weights = self.root / "a/large"
        (weights / "data").mkdir(parents=True)
        (weights / "data.pkl").write_bytes(b.program(b.tensor(b.storage("0", 4 << 20))))
        (weights / "data/0").write_bytes(bytes(16 << 20))
        (weights / "version").write_text("3\n")
        (report,) = tongs.scan_tree(f"{self.url}/a/large/")
        self.assertEqual((report.verdict, report.format), ("safe", "torch-zip"))
        self.assertLess(self.server.sent, 1 << 20)

    def test_a_busy_server_is_asked_again(self):
        for status in (429, 503):
            self.server.requests.clear()
            self.server.status_of = lambda it, status=status: status if self.server.requests[it.path] % 3 else None
            reports = list(tongs.scan_tree(self.url + "/samples/"))
            self.assertEqual([it.verdict for it in reports], ["safe", "dangerous", "safe", "safe"])

    def test_waits_grow_or_are_the_servers_and_then_end(self):
        def message(**options):
            self.waits.clear()
            (report,) = tongs.cluster.scan(None, [self.url + "/large.pt"], **options)
            return report.findings[0].message

        self.server.status_of = lambda request: 503
        self.assertIn("503 Service Unavailable", message())
        self.assertEqual((len(self.waits), self.waits), (5, sorted(self.waits)))
        self.server.extra_headers = {"Retry-After": "7"}
        message()
        self.assertEqual(self.waits, [7] * 5)
        self.assertIn("503", message(timeout=5))
        self.assertEqual(self.waits, [])

    def test_a_failure_has_its_real_cause(self):
        self.server.status_of = lambda request: 403 if re.search("large|honest", request.path) else None
        failed = {it.path: it.findings[0] for it in tongs.scan_tree(self.url) if it.verdict == "invalid"}
        for name in ("large.pt", "honest"):
            finding = failed[f"{self.url}/{name}"]
            self.assertEqual(finding.rule, "unreadable")
            self.assertEqual(finding.message, "cannot read: the server answered 403 Forbidden")
        (report,) = tongs.scan_tree(self.url + "/absent.pt")
        self.assertIn("404", report.findings[0].message)
        self.assertEqual(self.waits, [])

    def test_an_index_without_its_shards_is_not_safe(self):
        (self.root / "honest/one.bin").unlink()
        self.assertEqual([it.verdict for it in tongs.scan_tree(self.url + "/honest")], ["unknown"])
