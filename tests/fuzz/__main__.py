"""`python -m tests.fuzz RUNS [FIRST_SEED]`: a longer run than the suite's."""

import sys
import time
import traceback
from collections import Counter

from tests.fuzz.packs import upload
from tests.fuzz.trial import passed, play


def main(runs, first=0):
    counts, slowest = Counter(), (0.0, first)
    for seed in range(first, first + runs):
        started = time.process_time()
        try:
            pack = passed(upload(seed))
            counts.update(
                played=bool(pack), refused=not pack, cards_dealt=len(play(pack, seed)) if pack else 0
            )
        except Exception:
            counts["failed"] += 1
            print(f"Seed {seed}\n{traceback.format_exc()}", flush=True)
        slowest = max(slowest, (time.process_time() - started, seed))
    print(dict(counts), f"slowest: seed {slowest[1]}, {slowest[0]:.1f} s of CPU")
    return counts["failed"] > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
