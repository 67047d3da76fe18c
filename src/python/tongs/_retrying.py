"""Tries a request again when a server is busy, and finds out why one really failed."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from http import HTTPStatus
from typing import Any, TypeVar

Result = TypeVar("Result")

BUSY = HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE
TRIES = 6
FIRST_WAIT = 0.5  # seconds; each wait is twice the last
LONGEST_WAIT = 60.0


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """fsspec raises FileNotFoundError from whatever went wrong."""
    for _ in range(8):
        if error is not None:
            yield error
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _response(error: BaseException) -> tuple[HTTPStatus | None, Any]:
    """The status and headers, where aiohttp, urllib, requests, httpx, gcsfs and botocore keep them."""
    for link in _chain(error):
        holder: Any = getattr(link, "response", None)
        if isinstance(holder, dict):
            metadata = holder.get("ResponseMetadata", {})
            number, headers = metadata.get("HTTPStatusCode"), metadata.get("HTTPHeaders")
        else:
            holder = link if holder is None else holder
            number = next(
                (getattr(holder, it) for it in ("status", "status_code", "code") if hasattr(holder, it)), None
            )
            headers = getattr(holder, "headers", None)
        with suppress(ValueError):
            return HTTPStatus(number), headers or {}
    return None, {}


def cause_of(error: BaseException) -> str:
    status, _ = _response(error)
    if status is not None:
        return f"the server answered {status.value} {status.phrase}"
    *_, first = _chain(error)
    return ascii(f"{type(first).__name__}: {str(first)[:400]}")[1:-1]


class Retrying:
    """For the requests of one file. It does not wait past `timeout`, in seconds, unless that is 0."""

    def __init__(self, timeout: float) -> None:
        self._deadline = time.monotonic() + timeout if timeout else float("inf")

    def __call__(self, request: Callable[..., Result], *arguments: Any, **keywords: Any) -> Result:
        for tried in range(TRIES - 1):
            try:
                return request(*arguments, **keywords)
            except Exception as error:
                status, headers = _response(error)
                asked = str(headers.get("Retry-After", headers.get("retry-after", "")))
                # Chance keeps a cluster's workers from all coming back at once.
                wait = float(asked) if asked.isdecimal() else FIRST_WAIT * 2**tried * random.uniform(0.5, 1)
                wait = min(wait, LONGEST_WAIT)
                if status not in BUSY or time.monotonic() + wait > self._deadline:
                    raise
            time.sleep(wait)
        return request(*arguments, **keywords)
