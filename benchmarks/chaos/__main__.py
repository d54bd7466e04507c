"""`make chaos`, or `python -m benchmarks.chaos [--short] [--faults N] [--seed N]`."""

import argparse
import asyncio
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.chaos.audit import ACROSS, KINDS
from benchmarks.chaos.run import RunPlan, RunReport, run
from tests.servers import find_program

FULL = RunPlan(at_once=8, faults=200, seed=1, phase_seconds=10, rate=50)
SHORT = RunPlan(at_once=2, faults=1, seed=1, phase_seconds=3, rate=200, last_day=3)
CHECKS = (*dict.fromkeys(KINDS.values()), ACROSS)
LATE_DAY, MOST_DEATHS = 9, 2


def main() -> None:
    parser = argparse.ArgumentParser(description="Play whole campaigns while the servers and roles fail.")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--faults", type=int, default=FULL.faults, help="how many to deal (%(default)s)")
    size.add_argument("--short", action="store_true", help="two campaigns and one fault of each kind")
    parser.add_argument("--seed", type=int, default=FULL.seed, help="for the faults and the players")
    options = parser.parse_args()
    if options.faults < 1:
        parser.error("--faults must be 1 or more")
    if not all(map(find_program, ("initdb", "postgres", "redis-server"))):
        sys.exit("This needs PostgreSQL and Redis installed; Debian has them in postgresql and redis-server.")
    plan = replace(SHORT if options.short else replace(FULL, faults=options.faults), seed=options.seed)
    folder, started = Path(tempfile.mkdtemp(prefix="shelterbot-chaos-")), time.monotonic()
    print(f"The roles write their logs in {folder}", flush=True)
    # So that the servers and the roles are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    report = asyncio.run(run(plan, folder))
    print(f"\n{len(report.histories)} campaigns in {time.monotonic() - started:.0f} s, seed {plan.seed}")
    print(*_table(report), sep="\n")
    if problems := list(_problems(plan, report)):
        print("", *problems[:30], sep="\n")
        sys.exit("The promise does not hold. The logs are kept.")
    shutil.rmtree(folder)


def _table(report: RunReport) -> Iterator[str]:
    findings = report.findings
    rows = {
        **_reach(report),
        "taps": report.taps,
        "  by webhook": report.by_webhook,
        "  confirmed": report.confirmed,
        **{f"  checked: {kind}": findings.checked[kind] for kind in CHECKS},
        "closes": findings.closes,
        "  by a vote for a last throw": sum(c.by_vote for each in report.histories for c in each.closes),
        "messages": report.messages,
        "tracebacks and crashes": report.bugs,
        "database deadlocks": report.deadlocks,
        "faults": report.faults.total(),
        **{f"  {kind}": count for kind, count in sorted(report.faults.items())},
        "lost taps": len(findings.lost),
        "double closes": len(findings.double),
        "unfair closes": len(findings.unfair),
        "most deaths by one update": max(report.deaths_by_poison.values(), default=0),
        "stuck campaigns": len(report.stuck),
        "repeated messages": report.repeated,
    }
    return (f"{name:<38}{count:>7}" for name, count in rows.items())


def _reach(report: RunReport) -> dict[str, int]:
    journals = [history.journal for history in report.histories]
    return {
        f"campaigns that reached day {LATE_DAY}": sum(
            any(e.day >= LATE_DAY for e in events) for events in journals
        ),
        "campaigns that traded": sum(any(e.kind == "traded" for e in events) for events in journals),
    }


def _problems(plan: RunPlan, report: RunReport) -> Iterator[str]:
    findings = report.findings
    if report.bugs:
        yield "A role logged a traceback or stopped by itself."
    if report.faults.total() < plan.faults:
        yield f"Fewer than {plan.faults} faults struck."
    yield from (f"Nothing was checked for: {kind}" for kind in CHECKS if not findings.checked[kind])
    if plan.faults >= FULL.faults:
        yield from (f"There were no {what}." for what, count in _reach(report).items() if not count)
    if not report.by_webhook:
        yield "No tap came by webhook."
    if len(report.deaths_by_poison) < report.faults["a poisonous update"]:
        yield "A poisonous update never reached a handler."
    for update, deaths in report.deaths_by_poison.items():
        if deaths > MOST_DEATHS:
            yield f"Update {update} killed the bot {deaths} times."
    yield from (f"Unfair close: {what}" for what in findings.unfair)
    yield from (f"Stuck: chat {chat_id}" for chat_id in report.stuck)
    yield from (f"Double close: {what}" for what in findings.double)
    yield from (f"Lost: {what}" for what in findings.lost)


if __name__ == "__main__":
    main()
