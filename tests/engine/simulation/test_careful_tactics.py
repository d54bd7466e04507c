"""The careful policy in staged tactical fights. `python -m tests.staged_fights` does the same at length."""

from collections import Counter
from statistics import median

from tests.staged_fights import drawn, fight_out


def test_a_typical_fight_takes_few_taps_and_no_conduct_is_always_best():
    taps, chosen, offered = [], Counter(), Counter()
    for seed in range(10):
        _, answers, on_offer = fight_out(drawn(seed), seed)
        taps += Counter(player for player, _ in answers).values()
        chosen.update(option for _, option in answers)
        offered += on_offer
    assert median(taps) <= 8
    common = [option for option, times in offered.items() if times >= 5]
    assert set(common) >= {"fists", "preempt", "guard", "trip", "flee"}
    assert [option for option in common if chosen[option] == offered[option]] == []
