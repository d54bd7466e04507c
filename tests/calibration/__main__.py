"""The long run: `python -m tests.calibration --campaigns 80`. It fails if any promise is broken."""

import argparse
import sys

from tests.calibration.survey import survey


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.calibration", description=__doc__)
    parser.add_argument("--campaigns", type=int, default=40, help="how many to play (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=100, help="of the first campaign (default: %(default)s)")
    parser.add_argument(
        "--states", type=int, default=60, help="how many to play out for each kind (default: %(default)s)"
    )
    asked = parser.parse_args()
    found = survey(range(asked.seed, asked.seed + asked.campaigns), phases=8, questions=30)
    trial = found.trial(asked.states)
    print(f"{'kind':28}{'read':>8}{'checked':>9}{'trials':>10}{'bias':>7}")
    for kind, read in sorted(found.promises.items()):
        trials = [promise.trials for promise in read if promise.trials]
        bias = f"{trial.pools[kind].bias:+.1f}" if kind in trial.pools else ""
        print(f"{kind:28}{len(read):8}{len(trials):9}{sum(trials):10}{bias:>7}")
    checked = sum(bool(promise.trials) for promise in trial.promises)
    print(f"{found.screens} screens, {checked} promises checked in {trial.runs} runs")
    print("losses:", ", ".join(f"{count} {verdict}" for verdict, count in found.losses.most_common()))
    faults = found.faults + trial.broken
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
