"""Scans many files at once, on a Dask cluster or on threads. URLs need fsspec; `libtongs[cluster]` installs both."""

from __future__ import annotations

import os
import queue
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Any, Unpack

from tongs._entries import Entry, Outcome, unreadable
from tongs._options import ScanOptions
from tongs._retrying import cause_of
from tongs._types import Report
from tongs._walking import start_walk, visit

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
    include: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    skip_other_formats: bool = False,
    **options: Unpack[ScanOptions],
) -> Generator[Report, None, None]:
    """Yields one report for each of `urls`, or for each file beneath it, as it finishes, with the URL as its `path`.

    With no client, the scans run on threads in this process. Folders are walked as by `scan_tree`, and by the workers.
    A `policy` is read here, once, and sent to them. Closing the generator cancels the scans that have not begun.
    """
    if isinstance(urls, str | bytes):
        raise TypeError("urls must be an iterable of URLs, and not one URL")
    job = partial(visit, start_walk(storage_options, include, exclude, skip_other_formats, options))
    entries = (Entry(url, url) for url in map(os.fsdecode, urls))
    if client is None:
        return _on_threads(job, entries)
    return _as_finished(lambda entry: client.submit(job, entry, pure=False), client.cancel, entries)


def _on_threads(job: Callable[[Entry], Outcome], entries: Iterator[Entry]) -> Generator[Report, None, None]:
    with ThreadPoolExecutor(thread_name_prefix="tongs") as pool:
        yield from _as_finished(lambda it: pool.submit(job, it), lambda _: pool.shutdown(cancel_futures=True), entries)


def _as_finished(
    submit: Callable[[Entry], Any], cancel: Callable[[list[Any]], object], named: Iterator[Entry]
) -> Generator[Report, None, None]:
    """Each future calls back once, however often Dask has to run its task, and so each URL is reported once."""
    found: list[Entry] = []
    pending: dict[Any, Entry] = {}
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    try:
        while True:
            while len(pending) < _MOST_PENDING and (entry := found.pop() if found else next(named, None)):
                future = submit(entry)
                pending[future] = entry
                future.add_done_callback(finished.put)
            if not pending:
                return
            future = finished.get()
            outcome = _outcome(future, pending.pop(future))
            if isinstance(outcome, Report):
                yield outcome
            else:
                found += reversed(outcome)
    finally:
        if pending:
            cancel(list(pending))


def _outcome(future: Any, entry: Entry) -> Outcome:
    """A task that killed each worker that tried it is a report too. Any other failure is the cluster's, and raises."""
    try:
        outcome: Outcome = future.result()
    except Exception as error:
        if type(error).__name__ != "KilledWorker":
            raise
        return unreadable(entry.url, cause_of(error))
    return outcome
