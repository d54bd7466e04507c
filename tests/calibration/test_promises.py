"""What the screens say is what happens. `python -m tests.calibration` does the same at length."""

from tests.calibration.losses import WARNED
from tests.calibration.survey import survey

# A check that has stopped finding its figures on the screens would pass in silence.
KINDS = {
    *("forecast-loss", "forecast-spared", "no warning for the night", "no warning by day", "board-house"),
    *("shares-risk", "shares-safe", "watch-odds", "watch-risk", "weapons-line", "a weapon's damage"),
    *("cell-lock", "task-outside", "task-range", "death in the street", "work-stock", "printed odds"),
    *("odds of a check", "odds of a blow", "price-heard", "price-backstab", "foe", "fight-damage"),
    *("risk of death", "risk of remorse", "no risk of death", "no risk of remorse", "no fight"),
    *("private-chance", "odds in a private scene", "tactics: foe"),
}


def test_every_promise_holds_and_no_loss_comes_unwarned():
    found = survey(range(8), phases=3, questions=10)
    trial = found.trial(states=2)
    faults = found.faults + trial.broken
    assert not faults, "\n".join(faults)
    assert {promise.kind for promise in trial.promises if promise.trials} >= KINDS
    assert found.losses[WARNED] >= 10
