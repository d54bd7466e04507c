"""When phases close, when people are reminded and what makes a sound, at any pace. Pure functions."""

from dataclasses import replace

from engine.campaigns.clock import daily, wallclock
from engine.campaigns.clock.daily import HOUR, MINUTE, WAKING, Slot
from engine.campaigns.records import LONGEST_PHASE_SECONDS, Pace, Quiet
from engine.rules.state.world import Stage, World

NIGHT_LENGTHS = 3
WEEKEND_PHASE = 20 * MINUTE
SHORTEST_WITH_REMINDER = 5 * MINUTE
NEGLIGIBLE_SHARE = 20
# A reminder goes out at most this many seconds after its time.
SWEEP_LAG = 30
SOUNDING_DAILY: tuple[Stage, ...] = ("lobby", "dawn", "day", "evening", "over")


def with_length(pace: Pace, seconds: int | None) -> Pace:
    """Quiet hours that the group has set stay as they are. The usual ones follow the length."""
    usual = pace.quiet == _usual_quiet(pace.phase_seconds)
    return replace(pace, phase_seconds=seconds, quiet=_usual_quiet(seconds) if usual else pace.quiet)


def _usual_quiet(seconds: int | None) -> Quiet | None:
    """They are on for the weekend's pace and for phases of an hour or more."""
    return Quiet() if seconds and (seconds == WEEKEND_PHASE or seconds >= HOUR) else None


def slot_of(world: World) -> Slot:
    if world.stage == "lobby" or world.stage == "over":
        raise ValueError(f"the stage {world.stage} has no deadline")
    return WAKING[world.round] if world.stage == "day" else world.stage


def deadline(pace: Pace, slot: Slot, now: float, previous: float | None = None) -> float:
    """For a phase that opens now. `previous` is the deadline of the one before, if there was one."""
    if pace.phase_seconds is None:
        return daily.opening(pace, slot, now, previous)
    if slot == "sleep":
        return now
    return wallclock.after(pace, now, pace.phase_seconds * (NIGHT_LENGTHS if slot == "night" else 1))


def extension(pace: Pace, slot: Slot, due_at: float, asked: int | None = None) -> int:
    """The seconds that are granted of those `asked` for. The usual are one turn, or a daily pace's hour."""
    longest = daily.longest_extension(pace, slot, due_at) if pace.daily else LONGEST_PHASE_SECONDS
    return min(asked or pace.phase_seconds or HOUR, longest)


def extended(pace: Pace, slot: Slot, due_at: float, asked: int | None = None) -> float:
    seconds = extension(pace, slot, due_at, asked)
    return due_at + seconds if pace.daily else wallclock.after(pace, due_at, seconds)


def given_back(pace: Pace, slot: Slot, due_at: float, since: float, now: float) -> float:
    """The deadline once the time from `since` to now, in which nobody could play, is returned."""
    if pace.phase_seconds is None:
        return daily.restart(pace, slot, due_at, due_at - since, now)
    if slot == "sleep":
        return now
    left = wallclock.between(pace, since, due_at)
    # People need a moment to see that the bot is back. A line that only flickers must not hold a phase.
    least = min(pace.phase_seconds, MINUTE, 3 * abs(now - since))
    return wallclock.after(pace, now, max(left, least))


def resumed(pace: Pace, slot: Slot, due_at: float, paused_at: float, now: float) -> float:
    """At the daily pace a phase goes back to its own hour, if that leaves people an hour to act."""
    if pace.phase_seconds is None:
        return daily.restart(pace, slot, due_at, min(due_at - paused_at, HOUR), now)
    if slot == "sleep":
        return now
    least = min(pace.phase_seconds, MINUTE)
    return wallclock.after(pace, now, max(wallclock.between(pace, paused_at, due_at), least))


def negligible(lost: float, due_at: float, now: float) -> bool:
    """A loss is not worth a new deadline while twenty times as much still lies ahead."""
    return lost * NEGLIGIBLE_SHARE <= due_at - now


def reminder(pace: Pace, slot: Slot, now: float, due_at: float) -> float | None:
    """For every turn that is long enough to miss."""
    length = due_at - now if pace.daily else wallclock.between(pace, now, due_at)
    return reminder_time(pace, now, due_at) if slot != "sleep" and length >= SHORTEST_WITH_REMINDER else None


def reminder_time(pace: Pace, now: float, due_at: float) -> float | None:
    """With a quarter of the time left, and at most an hour. One that would fall at night comes just before
    it, or failing that just after."""
    if pace.daily:
        when = due_at - min((due_at - now) / 4, HOUR)
    else:
        length = wallclock.between(pace, now, due_at)
        when = wallclock.after(pace, now, length - min(length / 4, HOUR))
    if not is_night(pace, when) and not is_night(pace, when + SWEEP_LAG):
        return when
    dusk, dawn = (daily.night_around if pace.daily else wallclock.quiet_around)(pace, when)
    return next((each for each in (dusk - MINUTE, dawn) if now <= each < due_at), None)


def is_night(pace: Pace, now: float) -> bool:
    return daily.is_night(pace, now) if pace.daily else wallclock.is_quiet(pace, now)


def board_has_sound(pace: Pace, stage: Stage) -> bool:
    return not pace.daily or stage in SOUNDING_DAILY


def ends_at(pace: Pace, now: float, days: int) -> float:
    """When a campaign begun now would end, if every phase ran to its deadline."""
    due_at = None
    for slot in (*WAKING[1:], "sleep", "dawn") * days:
        due_at = now = deadline(pace, slot, now, due_at)
    return now
