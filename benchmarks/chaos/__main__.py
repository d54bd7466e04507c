"""`make chaos`, or `python -m benchmarks.chaos [--short] [--seed N]`."""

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

from benchmarks.chaos.audit import KINDS
from benchmarks.chaos.run import Outcome, Plan, run
from tests.servers import find_program

FULL = Plan(campaigns=50, faults=200, seed=1, phase_seconds=15, rate=10, pause=0.8, stuck_after=240)
SHORT = Plan(campaigns=2, faults=7, seed=1, phase_seconds=2, rate=200, pause=0.4, stuck_after=240)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play whole campaigns while the servers and roles fail.")
    parser.add_argument("--short", action="store_true", help="two campaigns and one fault of each kind")
    parser.add_argument("--seed", type=int, default=FULL.seed, help="for the faults and the players")
    options = parser.parse_args()
    if not all(map(find_program, ("initdb", "postgres", "redis-server"))):
        sys.exit("This needs PostgreSQL and Redis installed; Debian has them in postgresql and redis-server.")
    plan = replace(SHORT if options.short else FULL, seed=options.seed)
    folder, started = Path(tempfile.mkdtemp(prefix="shelterbot-chaos-")), time.monotonic()
    print(f"The roles write their logs in {folder}", flush=True)
    # So that the servers and the roles are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    outcome = asyncio.run(run(plan, folder))
    print(f"\n{outcome.campaigns} campaigns in {time.monotonic() - started:.0f} s, seed {plan.seed}")
    print(*_table(outcome), sep="\n")
    if problems := list(_problems(plan, outcome)):
        print("", *problems[:30], sep="\n")
        sys.exit("The promise does not hold. The logs are kept.")
    shutil.rmtree(folder)


def _table(outcome: Outcome) -> Iterator[str]:
    findings = outcome.findings
    rows = {
        "taps": outcome.taps,
        "  confirmed": outcome.confirmed,
        **{f"  checked: {kind}": findings.checked[kind] for kind in dict.fromkeys(KINDS.values())},
        "closes": findings.closes,
        "messages": outcome.messages,
        "tracebacks and crashes": outcome.bugs,
        "database deadlocks": outcome.deadlocks,
        "faults": outcome.faults.total(),
        **{f"  {kind}": count for kind, count in sorted(outcome.faults.items())},
        "lost taps": len(findings.lost),
        "double closes": len(findings.double),
        "stuck campaigns": len(outcome.stuck),
        "repeated messages": outcome.repeated,
    }
    return (f"{name:<28}{count:>7}" for name, count in rows.items())


def _problems(plan: Plan, outcome: Outcome) -> Iterator[str]:
    findings = outcome.findings
    if outcome.bugs:
        yield "A role logged a traceback or stopped by itself."
    if outcome.faults.total() < plan.faults:
        yield f"Fewer than {plan.faults} faults struck."
    yield from (f"Nothing was checked for: {kind}" for kind in {*KINDS.values()} - {*findings.checked})
    yield from (f"Stuck: chat {chat_id}" for chat_id in outcome.stuck)
    yield from (f"Double close: {what}" for what in findings.double)
    yield from (f"Lost: {what}" for what in findings.lost)


if __name__ == "__main__":
    main()
