"""tongs.cluster on a scheduler with two worker processes, and a file server, all on loopback."""

import os
import re
import signal
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import dask
from distributed import Client, LocalCluster

import tongs
from helpers import CASES, SAMPLES, checkpoint

FILES = {"many.pt": checkpoint(1000, 32 << 10), "flagged.pkl": (SAMPLES / "flagged.pkl").read_bytes()}


class Server(ThreadingHTTPServer):
    """Serves FILES in any folder. Requests under /held/ wait for `gate`."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Ranges)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sent: list[int] = []
        self.held = threading.Semaphore(0)
        self.gate = threading.Event()

    def handle_error(self, *_: Any) -> None:
        """A worker that is killed hangs up."""


class Ranges(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        if self.path.startswith("/held/"):
            self.server.held.release()
            self.server.gate.wait(120)
        content = FILES.get(os.path.basename(self.path))
        if content is None:
            self.send_error(404)
            return
        wanted = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
        part = content[int(wanted[1]) : int(wanted[2]) + 1] if wanted else content
        self.send_response(206 if wanted else 200)
        if wanted:
            self.send_header("Content-Range", f"bytes {wanted[1]}-{int(wanted[1]) + len(part) - 1}/{len(content)}")
        self.send_header("Content-Length", str(len(part)))
        self.end_headers()
        body = part if self.command == "GET" else b""
        self.server.sent.append(len(body))
        self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_: Any) -> None:
        """Keeps the tests quiet."""


class OnDask(unittest.TestCase):
    client: Any

    @classmethod
    def setUpClass(cls) -> None:
        loopback = {
            "host": "127.0.0.1",
            "dashboard_address": None,
            "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        }
        cluster = LocalCluster(n_workers=2, threads_per_worker=1, processes=True, silence_logs=50, **loopback)
        cls.client = cls.enterClassContext(Client(cls.enterClassContext(cluster)))

    def setUp(self) -> None:
        self.client.wait_for_workers(2, timeout=120)
        self.server = self.enterContext(Server())
        threading.Thread(target=self.server.serve_forever).start()
        self.addCleanup(self.server.shutdown)
        self.addCleanup(self.server.gate.set)

    def test_local_and_remote_files_with_and_without_a_client(self) -> None:
        expected = [
            (str(SAMPLES / "checkpoint.pt"), "safe"),
            (str(SAMPLES / "checkpoint.pt"), "safe"),
            (str(SAMPLES / "absent.pt"), "invalid"),
            (f"file://{CASES}/archives/checkpoint-unzipped", "safe"),
            (str(CASES / "scan/allowed-by-flag.pkl"), "safe"),
            (f"{self.server.url}/many.pt", "safe"),
            (f"{self.server.url}/flagged.pkl", "dangerous"),
            (f"{self.server.url}/absent.pt", "invalid"),
            ("no-such-protocol://model.pt", "invalid"),
        ]
        for client in (self.client, None):
            reports = list(tongs.cluster.scan(client, (url for url, _ in expected), allow=iter(["acme.models.*"])))
            self.assertCountEqual([(report.path, report.verdict) for report in reports], expected)
            self.assertEqual({r.findings[0].rule for r in reports if r.verdict == "invalid"}, {"unreadable"})

    def test_the_workers_walk_a_folder(self) -> None:
        reports = list(tongs.cluster.scan(self.client, [CASES / "archives", SAMPLES.as_uri()]))
        self.assertCountEqual(reports, [*tongs.scan_tree(CASES / "archives"), *tongs.scan_tree(SAMPLES.as_uri())])
        self.assertGreater(len(reports), 10)

    def test_a_remote_scan_takes_a_few_requests(self) -> None:
        (report,) = tongs.cluster.scan(self.client, [f"{self.server.url}/many.pt"])
        self.assertEqual(report.verdict, "safe")
        self.assertLessEqual(len(self.server.sent), 8)
        self.assertLess(sum(self.server.sent), 1 << 20)

    def test_each_file_is_reported_once_though_a_worker_is_killed(self) -> None:
        """One worker dies with results that were not yet fetched, in the middle of a scan, and with more to do."""
        urls = [f"{self.server.url}/{'free' if i < 10 else 'held'}/{i}/flagged.pkl" for i in range(30)]
        victim = min(self.client.run(os.getpid).values())
        reports = tongs.cluster.scan(self.client, urls)
        seen = [next(reports)]
        for _ in range(2):
            self.assertTrue(self.server.held.acquire(timeout=120))
        os.kill(victim, signal.SIGKILL)
        self.server.gate.set()
        seen += reports
        self.assertCountEqual([(report.path, report.verdict) for report in seen], [(url, "dangerous") for url in urls])
        self.client.wait_for_workers(2, timeout=120)
        self.assertNotIn(victim, self.client.run(os.getpid).values())

    def test_a_file_that_loses_every_worker_is_a_report(self) -> None:
        url = f"{self.server.url}/held/flagged.pkl"
        with ThreadPoolExecutor(1) as pool:
            reports = pool.submit(lambda: list(tongs.cluster.scan(self.client, [url])))
            for _ in range(dask.config.get("distributed.scheduler.allowed-failures") + 1):
                self.assertTrue(self.server.held.acquire(timeout=120))
                busy = [worker for worker, tasks in self.client.processing().items() if tasks]
                os.kill(self.client.run(os.getpid, workers=busy)[busy[0]], signal.SIGKILL)
            (report,) = reports.result(timeout=120)
        self.assertEqual((report.path, report.verdict, report.findings[0].rule), (url, "invalid", "unreadable"))
