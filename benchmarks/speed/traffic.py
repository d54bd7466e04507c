"""How many messages a day of a campaign takes."""

from benchmarks.speed.rig import Measurement, Rig
from benchmarks.speed.specimens import collect

CAMPAIGNS = 12


def measure(rig: Rig) -> list[Measurement]:
    album = collect(rig.new_path(".db"), CAMPAIGNS, tally=True)
    sent = sum(n for what, n in album.traffic.items() if what != "moves")
    return [
        Measurement(f"In a game day, {what}", f"{n / album.days:.1f}")
        for what, n in [*sorted(album.traffic.items()), ("messages and edits in all", sent)]
    ]
