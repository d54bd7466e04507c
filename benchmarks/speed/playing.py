"""Whole campaigns: how fast the simulator plays them, and how many messages a day of one takes."""

import time

from benchmarks.speed.rig import Line, Rig
from benchmarks.speed.specimens import collect
from engine.simulation.campaign import POLICIES, SimulatedCampaign, Terms

RUNS, TARGET, TALLIED = 40, 20, 4


def simulation(rig: Rig) -> list[Line]:
    lines, runs = [], rig.many(RUNS)
    for policy in POLICIES:
        SimulatedCampaign("warm-up", Terms(policy)).finish()
        started = time.perf_counter()
        for run in range(runs):
            SimulatedCampaign(f"bench/{run}", Terms(policy)).finish()
        rate = runs / (time.perf_counter() - started)
        title = f"Simulated campaigns on one core, {policy} policy"
        lines.append(Line(title, f"{rate:.3g} /s", target=f"≥ {TARGET}", hit=rate >= TARGET))
    return lines


def traffic(rig: Rig) -> list[Line]:
    album = collect(rig.new_path(".db"), TALLIED, tally=True)
    return [
        Line(f"In a game day, {what}", f"{n / album.days:.1f}") for what, n in sorted(album.traffic.items())
    ]
