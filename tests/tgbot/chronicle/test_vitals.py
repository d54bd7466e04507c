"""The chart is replayed from the journal, and must agree with what really happened."""

import pytest

from engine.content.terms import STATES
from engine.rules.state.character import WORST
from tests.texts import RU
from tests.tgbot.chronicle.played import played
from tgbot.chronicle import chart, timeline
from tgbot.chronicle.vitals import readings


def campaigns():
    yield from (played(seed) for seed in range(20))
    yield from (played(seed, "random") for seed in range(12))
    yield from (played(seed, "idle") for seed in range(3))
    yield from (played(seed, phases=seed) for seed in range(15))


def lives():
    for campaign in campaigns():
        stretches = timeline.stretches(campaign.journal)
        for who in campaign.world.characters:
            yield campaign, who, readings(who, stretches)


def test_the_replay_ends_at_everybodys_real_states():
    for _, who, taken in lives():
        assert taken[-1].levels == who.states
        assert [state for reading in taken for state in reading.spared] == who.scars
        assert all(0 <= level <= WORST for reading in taken for level in reading.levels.values())


def test_the_replay_has_the_real_states_after_every_night():
    for campaign, who, taken in lives():
        by_time = {reading.at: reading.levels for reading in taken}
        for day, states in campaign.sleeps.items():
            if who.id in states:
                assert by_time[day * timeline.PARTS_A_DAY] == states[who.id]


def test_those_campaigns_hold_all_that_could_mislead_the_replay():
    events = [event for campaign in campaigns() for event in campaign.journal]
    assert {"spared", "gone", "newcomer", "mission_back", "abandoned"} <= {event.kind for event in events}
    assert any(c.kind == "state" for event in events if event.kind == "sortie_told" for c in event.changes)


def test_every_event_of_the_story_falls_in_one_stretch_and_time_runs_forward():
    for campaign in campaigns():
        stretches = timeline.stretches(campaign.journal)
        story = [e for e in campaign.journal if e.kind not in ("ending", "epilogue", "abandoned")]
        told = [[event.seq for event in stretch.events] for stretch in stretches]
        assert sorted(seq for seqs in told for seq in seqs) == [event.seq for event in story]
        # A night's death is told in the morning, after those whom the same night spared.
        assert [event for stretch in stretches for event in stretch.events if event.kind != "gone"] == [
            event for event in story if event.kind != "gone"
        ]
        moments = [stretch.ends_at for stretch in stretches]
        assert moments == sorted(set(moments))
        assert {s.part for s in stretches for event in s.events if event.to} <= {"night"}


def test_a_line_stays_in_its_strip_and_a_death_is_marked_at_the_top_of_its_cause():
    for campaign, who, _ in lives():
        strips = chart.chart(RU, who, timeline.stretches(campaign.journal)).strips
        for state, strip in zip(STATES, strips, strict=True):
            assert all(chart.LEFT <= x <= chart.RIGHT and 0 <= y <= chart.STRIP for x, y in strip.line)
            assert strip.line[-1][1] == 0 or who.fate != state
            assert strip.fatal == (who.fate == state)
            assert [y for _, y in strip.spared] == [0] * who.scars.count(state)


@pytest.mark.parametrize("kind", ["supper", "treatment", "work"])
def test_routine_falls_in_its_own_part_of_the_day(kind):
    expected = {"supper": {"evening"}, "treatment": {"dawn", "last_dawn"}, "work": {"day"}}
    stretches = [stretch for campaign in campaigns() for stretch in timeline.stretches(campaign.journal)]
    assert {s.part for s in stretches for event in s.events if event.kind == kind} == expected[kind]
