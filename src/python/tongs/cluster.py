"""Scans many files at once, on a Dask cluster or on threads. URLs need fsspec; `libtongs[cluster]` installs both."""

from __future__ import annotations

import os
import queue
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Unpack

from tongs import _reading
from tongs._options import ScanOptions, Settings, settle
from tongs._types import Finding, Report

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["scan"]

# Enough to keep a large cluster busy, while a list of millions costs the scheduler no more than a short one.
_MOST_PENDING = 4096


def scan(
    client: Client | None,
    urls: Iterable[str | os.PathLike[str]],
    *,
    storage_options: Mapping[str, Any] | None = None,
    **options: Unpack[ScanOptions],
) -> Generator[Report, None, None]:
    """Yields one report for each of `urls` as it finishes, with the URL as its `path`.

    With no client, the scans run on threads in this process. A file that cannot be read is "invalid".
    `storage_options` go to fsspec. A `policy` is read here, once, and sent to the workers. Closing the generator
    cancels the scans that have not begun.
    """
    if isinstance(urls, str | bytes):
        raise TypeError("urls must be an iterable of URLs, and not one URL")
    settings = settle(options, ScanOptions)
    _reading.scan_with(b"", settings)  # a wrong option raises here, and does not become a report on every file
    job = partial(_scan_url, storage_options=dict(storage_options or {}), settings=settings)
    paths = (os.fspath(url) for url in urls)
    if client is None:
        return _on_threads(job, paths)
    return _as_finished(lambda url: client.submit(job, url, pure=False), client.cancel, paths)


def _scan_url(url: str, storage_options: dict[str, Any], settings: Settings) -> Report:
    try:
        if "://" not in url:
            return _reading.scan_with(url, settings)
        import fsspec
        from fsspec.implementations.local import LocalFileSystem

        system, path = fsspec.core.url_to_fs(url, **storage_options)
        if isinstance(system, LocalFileSystem):  # by path, so that folders and shards are found
            return replace(_reading.scan_with(path, settings), path=url)
        with system.open(path, "rb", cache_type="none") as file:  # tongs reads in blocks of its own
            return replace(_reading.scan_with(file, settings), path=url)
    except Exception as error:  # each file system has exceptions of its own
        return _unreadable(url, error)


def _unreadable(url: str, error: BaseException) -> Report:
    message = f"cannot read: {type(error).__name__}: {ascii(str(error)[:400])[1:-1]}"
    return Report(url, "unrecognised", "invalid", (), (Finding("unreadable", "invalid", "", 0, message, None),))


def _on_threads(job: Callable[[str], Report], urls: Iterable[str]) -> Generator[Report, None, None]:
    with ThreadPoolExecutor(thread_name_prefix="tongs") as pool:
        yield from _as_finished(lambda url: pool.submit(job, url), lambda _: pool.shutdown(cancel_futures=True), urls)


def _as_finished(
    submit: Callable[[str], Any], cancel: Callable[[list[Any]], object], urls: Iterable[str]
) -> Generator[Report, None, None]:
    """Each future calls back once, however often Dask has to run its task, and so each URL is reported once."""
    waiting = iter(urls)
    pending: dict[Any, str] = {}
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    try:
        while True:
            for url in islice(waiting, _MOST_PENDING - len(pending)):
                future = submit(url)
                pending[future] = url
                future.add_done_callback(finished.put)
            if not pending:
                return
            future = finished.get()
            yield _outcome(future, pending.pop(future))
    finally:
        if pending:
            cancel(list(pending))


def _outcome(future: Any, url: str) -> Report:
    """A task that killed each worker that tried it is a report too. Any other failure is the cluster's, and raises."""
    try:
        report: Report = future.result()
    except Exception as error:
        if type(error).__name__ != "KilledWorker":
            raise
        return _unreadable(url, error)
    return report
