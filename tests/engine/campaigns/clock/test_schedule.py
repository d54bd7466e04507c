from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaigns.clock import schedule
from engine.campaigns.clock.daily import WAKING
from engine.campaigns.records import Hours, Pace, Quiet
from tests.engine.campaigns.harness import DAY, HOUR, MINUTE, at, local

DAILY = Pace()
BERLIN = "Europe/Berlin"
OWLS = Pace(zone=BERLIN, hours=Hours(night=2 * 60 + 30))
ZONES = st.sampled_from(
    ["Europe/Moscow", BERLIN, "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"]
)
MOMENTS = st.integers(int(at("2027-01-01")), int(at("2028-01-01")))
seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def deadlines(pace, now, slots):
    due_at, found = None, []
    for slot in slots:
        now = due_at = schedule.deadline(pace, slot, now, due_at)
        found.append(due_at)
    return found


def hours_of(moments):
    return [local(moment)[-8:] for moment in moments]


def test_a_fixed_phase_has_its_length_and_the_night_has_three():
    assert deadlines(Pace(120), 0, ["evening", "night", "sleep", "dawn"]) == [120, 480, 480, 600]


def test_a_four_hour_phase_that_opens_at_ten_in_the_evening_closes_at_eleven_in_the_morning():
    pace = Pace(4 * HOUR, quiet=Quiet(23 * 60, 8 * 60))
    assert local(schedule.deadline(pace, "dawn", at("2027-02-01 22:00"))) == "2027-02-02 11:00"


def test_a_phase_that_opens_in_quiet_hours_starts_to_run_when_they_end():
    pace = Pace(HOUR, quiet=Quiet(60, 7 * 60))
    assert local(schedule.deadline(pace, "dawn", at("2027-02-01 03:00"))) == "2027-02-01 08:00"


@pytest.mark.parametrize(("seconds", "quiet"), [(120, False), (1200, True), (1800, False), (3600, True)])
def test_quiet_hours_are_on_for_the_weekend_pace_and_from_an_hour_up(seconds, quiet):
    assert (schedule.with_length(Pace(), seconds).quiet is not None) == quiet


def test_the_daily_pace_keeps_its_hours():
    found = deadlines(DAILY, at("2027-02-01 09:00"), [*WAKING, "sleep"])
    assert hours_of(found) == [
        "01 11:00",
        "01 14:00",
        "01 17:00",
        "01 19:00",
        "01 21:00",
        "01 23:30",
        "02 09:00",
    ]


def test_after_an_early_close_the_next_phase_keeps_its_own_hour_and_the_morning_still_waits():
    noon = at("2027-02-01 12:00")
    assert local(schedule.deadline(DAILY, "night", noon, at("2027-02-01 21:00"))) == "2027-02-01 23:30"
    assert local(schedule.deadline(DAILY, "sleep", noon, at("2027-02-01 23:30"))) == "2027-02-02 09:00"


@pytest.mark.parametrize(
    ("begun", "expected"),
    [
        ("13:55", ["01 14:55", "01 17:00", "01 19:00", "01 21:00", "01 23:30"]),
        ("20:00", ["01 20:42", "01 21:24", "01 22:06", "01 22:48", "01 23:30"]),
        ("22:30", ["02 14:00", "02 17:00", "02 19:00", "02 21:00", "02 23:30"]),
        ("03:00", ["01 14:00", "01 17:00", "01 19:00", "01 21:00", "01 23:30"]),
    ],
)
def test_a_campaign_begun_late_catches_up_by_night_or_waits_for_tomorrow(begun, expected):
    assert hours_of(deadlines(DAILY, at(f"2027-02-01 {begun}"), WAKING[1:])) == expected


def test_a_day_put_off_to_tomorrow_is_not_pulled_back_by_an_early_close():
    due_at = schedule.deadline(DAILY, "evening", at("2027-02-01 22:40"), at("2027-02-02 19:00"))
    assert local(due_at) == "2027-02-02 21:00"


@pytest.mark.parametrize(
    ("eve", "utc"), [("2027-03-27", "2027-03-28 01:30"), ("2027-10-30", "2027-10-31 00:30")]
)
def test_a_deadline_in_the_hour_that_the_clocks_change_comes_once(eve, utc):
    found = deadlines(OWLS, at(f"{eve} 21:00", BERLIN), ["night", "sleep", *WAKING])
    assert local(found[0], "UTC") == utc
    assert local(found[1], BERLIN) == f"{utc[:10]} 09:00"
    assert found[-1] - found[0] > 22 * HOUR


@seeded
@given(ZONES, MOMENTS)
def test_whenever_a_daily_campaign_begins_no_phase_is_rushed_or_closes_at_night(zone, now):
    pace = Pace(zone=zone)
    found = deadlines(pace, now, (*WAKING[1:], "sleep", "dawn") * 2)
    assert all(14 * MINUTE <= later - earlier <= DAY for earlier, later in pairwise([now, *found]))
    assert all("09:00" <= local(moment, zone)[-5:] <= "23:30" for moment in found)


@seeded
@given(ZONES, MOMENTS, st.sampled_from(WAKING), st.floats(0, 1), st.integers(0, 5 * DAY))
def test_whenever_a_daily_campaign_resumes_there_is_time_to_act(zone, opened, slot, spent, pause):
    pace = Pace(zone=zone)
    due_at = schedule.deadline(pace, slot, opened)
    paused_at = opened + (due_at - opened) * spent
    now = paused_at + pause
    for restart in (schedule.resumed, schedule.given_back):
        moved = restart(pace, slot, due_at, paused_at, now)
        assert moved >= due_at
        assert 15 * MINUTE <= moved - now <= DAY + 2 * HOUR
        assert not "00:30" < local(moved, zone)[-5:] < "09:00"


@seeded
@given(ZONES, MOMENTS, st.integers(1, DAY), st.integers(0, 1439), st.integers(1, 1200))
def test_a_fixed_deadline_never_falls_inside_quiet_hours(zone, now, seconds, start, length):
    pace = Pace(seconds, zone, quiet=Quiet(start, (start + length) % 1440))
    due_at = schedule.deadline(pace, "dawn", now)
    assert due_at >= now + seconds
    assert not schedule.is_night(pace, due_at - 0.5)


def test_a_pause_over_quiet_hours_returns_only_the_time_that_was_left():
    pace = Pace(4 * HOUR, quiet=Quiet())
    due_at = schedule.resumed(
        pace, "dawn", at("2027-02-02 11:00"), at("2027-02-01 22:30"), at("2027-02-03 12:00")
    )
    assert local(due_at) == "2027-02-03 15:30"


def test_the_end_of_a_campaign_can_be_told_beforehand():
    now = at("2027-02-01 12:00")
    assert local(schedule.ends_at(DAILY, now, 9)) == "2027-02-10 11:00"
    assert schedule.ends_at(Pace(120), now, 9) == now + 9 * 8 * 120


def test_a_reminder_never_comes_in_quiet_hours():
    pace, now = Pace(4 * HOUR, quiet=Quiet()), at("2027-02-01 19:30")
    due_at = schedule.deadline(pace, "dawn", now)
    assert local(due_at) == "2027-02-02 08:30"
    assert local(schedule.reminder(pace, "dawn", now, due_at)) == "2027-02-01 22:30"


@pytest.mark.parametrize(
    ("pace", "now", "due", "when"),
    [
        (Pace(HOUR, quiet=Quiet()), "01 22:15", "02 08:15", "01 22:59"),
        (Pace(), "01 23:00", "02 00:30", "01 23:29"),
    ],
)
def test_a_reminder_that_would_fall_at_night_comes_before_it(pace, now, due, when):
    now, due, when = (at(f"2027-02-{text}") for text in (now, due, when))
    assert schedule.reminder(pace, "night", now, due) == when


@pytest.mark.parametrize(
    "wrong",
    [
        {"phase_seconds": 0},
        {"phase_seconds": DAY + 1},
        {"zone": "Europe/Atlantis"},
        {"zone": "../etc"},
        {"zone": "Europe"},
        {"hours": Hours(dawn=15 * 60)},
        {"hours": Hours(dawn=9 * 60 + 10)},
        {"hours": Hours(night=24 * 60)},
        {"quiet": Quiet(60, 60)},
    ],
)
def test_a_pace_that_cannot_be_kept_is_refused(wrong):
    with pytest.raises(ValueError, match=r"phase|zone|hours|time of day"):
        Pace(**wrong)
