"""The one gate before any of Python's own loaders: a file passes only if it is safe."""

from __future__ import annotations

from typing import NamedTuple

from tongs import _native
from tongs._events import Event, Listener, bits_of
from tongs._options import Settings
from tongs._reading import make_report
from tongs._snapshot import Snapshot
from tongs._types import Error, Finding, Report

# Allowing one name can bring other findings to light. The command tries as often.
TRIALS = 4
MOST_FINDINGS_SHOWN = 20
# A scan calls what it finds under such a key a record, named so.
EXTRA_STATE = "(_extra_state at "


class Admitted(NamedTuple):
    snapshot: Snapshot
    document: _native.Handle
    report: Report
    has_judged_extra_state: bool


def admit(snapshot: Snapshot, settings: Settings) -> Admitted:
    """Judges the snapshot, and seals it."""
    has_judged_extra_state = False

    def on_record(event: Event) -> None:
        nonlocal has_judged_extra_state
        has_judged_extra_state |= EXTRA_STATE in event.record

    listening = settings._replace(safe_only=True, events=bits_of(["record"]), listener=Listener(on_record))
    try:
        document = _native.open(snapshot.handle, listening)
    except Error as error:
        raise _explained(error, snapshot, settings) from None
    _native.seal(snapshot.handle)
    return Admitted(snapshot, document, make_report(snapshot.path, _native.report(document)), has_judged_extra_state)


def _scan(snapshot: Snapshot, settings: Settings) -> tuple[Report, int]:
    """The report, and how many more such scans the rest of the file's budget would pay for."""
    fields = _native.scan(snapshot.handle, settings)
    return make_report(snapshot.path, fields), fields[4]


def _try_allowances(snapshot: Snapshot, settings: Settings, report: Report, spare: int) -> tuple[list[str], Report]:
    """The names that the findings call for, and the report under them."""
    names: list[str] = []
    for trial in range(TRIALS):
        new = dict.fromkeys(f.allow for f in report.findings if f.allow is not None and f.allow not in names)
        if report.verdict != "unknown" or not new:
            break
        names += new
        if trial >= spare:
            break
        report, spare_now = _scan(snapshot, settings._replace(allow=(*settings.allow, *names)))
        spare = min(spare, spare_now)
    return names, report


def _line(finding: Finding) -> str:
    record = f"{finding.record}, " if finding.record else ""
    return f"  {finding.rule} ({record}offset {finding.offset}): {finding.message}"


def _explained(error: Error, snapshot: Snapshot, settings: Settings) -> Error:
    """Opening stops at the first fault, and a scan gives them all."""
    report, spare = _scan(snapshot, settings)
    if report.verdict == "safe":
        return error
    names, under_names = _try_allowances(snapshot, settings, report, spare)
    policy_lines = tuple(f"allow {name}" for name in names)
    subject = "the file" if snapshot.path is None else ascii(snapshot.path)
    lines = [f"tongs refuses {subject}, as its verdict is {report.verdict}"]
    lines += map(_line, report.findings[:MOST_FINDINGS_SHOWN])
    if len(report.findings) > MOST_FINDINGS_SHOWN:
        lines.append(f"  and {len(report.findings) - MOST_FINDINGS_SHOWN} more findings")
    if names:
        part = "it" if under_names.verdict == "safe" else "a part of it"
        lines.append(f"If you trust the code that they name, these policy lines allow {part}:")
        lines += (f"  {line}" for line in policy_lines)
    status = error.status if report.verdict == "invalid" else "refused"
    explained = Error(status, "\n".join(lines), error.record, error.offset)
    explained.report, explained.policy_lines = report, policy_lines
    return explained
