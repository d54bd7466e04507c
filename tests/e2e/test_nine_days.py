"""Nine calendar days at the daily pace, with friends who have jobs. The clock is moved, never waited for."""

from collections import Counter
from datetime import datetime, time
from zoneinfo import ZoneInfo

from engine.rules import game
from tests.e2e.players import gather, join, labelled, tap, with_buttons
from tests.e2e.staging import stage
from tests.harness import Clock, run_stack

MOSCOW = ZoneInfo("Europe/Moscow")
START = datetime(2027, 1, 11, 10, 0, tzinfo=MOSCOW)
HALF_HOUR = 1800


def local(moment):
    return datetime.fromtimestamp(moment, MOSCOW)


def day_of(moment):
    return (local(moment).date() - START.date()).days + 1


def keep_alive(world):
    """The test is about the clock, so the household is spared the war."""
    world.shelter.stock.update(water=6, canned_food=6, bandage=2, medicine=2)
    world.shelter.cold = 0
    for who in world.characters:
        who.states, who.story_points = dict.fromkeys(who.states, 0), 5


async def take_turn(stack, group, user):
    """Answers an open question, accepts what is proposed, and returns how many taps that took."""
    taps = 0
    while user.id in awaited(stack, group):
        board = with_buttons(user, group)
        asked = [b for b in board.buttons if b.text.startswith("▸") and "·" not in b.text]
        voted = False
        if asked:
            toast = await tap(stack, user, board, asked[-1])
            voted = toast.startswith(("Ваш голос", "Решено"))
            taps += voted
        if not voted or (with_buttons(user, group) is board and user.id in awaited(stack, group)):
            await tap(stack, user, board, labelled(board, "Как предложено") or "Готово")
            taps += 1
    return taps


def awaited(stack, group):
    campaign = stack.campaign(group)
    return game.awaited(campaign.world) if campaign.status == "running" else []


async def test_a_keen_player_a_busy_one_one_who_vanishes_and_a_latecomer(tmp_path):
    async with run_stack(tmp_path, clock=Clock(START.timestamp())) as stack:
        group, (keen, busy, vanishing) = await gather(stack, players=3, pace="")
        late = stack.tg.user("Павел")
        late.join(group)
        begun = len(stack.tg.calls) - 2
        taps, seen_days, joined = Counter(), {}, False
        while stack.campaign(group).status != "finished":
            now, day = local(stack.clock()), day_of(stack.clock())
            assert day <= 10
            if now.time().hour == 12:
                seen_days[day] = stack.campaign(group).world.day
                await stage(stack, group, keep_alive)
            if day == 4 and now.hour == 12 and not joined:
                await join(stack, group, late)
                assert "С утра с новым персонажем: Павел" in with_buttons(keen, group).text
                joined = True
            if 9 <= now.hour < 23:
                taps[day] += await take_turn(stack, group, keen)
            for user, comes in ((busy, now.hour == 20), (vanishing, day == 1), (late, now.hour in (13, 20))):
                if comes:
                    await take_turn(stack, group, user)
            await stack.advance(HALF_HOUR if now.hour >= 8 else 8 * HALF_HOUR)

        world = stack.campaign(group).world
        assert seen_days == {day: day for day in range(1, 10)}
        assert day_of(stack.campaign(group).finished_at) == 10
        assert world.ending and world.survivors == 4

        journal = stack.campaigns.journal(stack.campaign(group).id)
        assert [event.day for event in journal if event.kind == "autopilot"] == [3]
        assert {seat.player: seat.presence for seat in world.seats} == {
            keen.id: "here",
            busy.id: "here",
            vanishing.id: "away",
            late.id: "here",
        }
        (newcomer,) = (who for who in world.characters if who.player == late.id)
        assert not newcomer.founder
        assert [e.day for e in journal if e.kind == "newcomer" and e.who == newcomer.id] == [5]

        posts = [c for c in list(stack.tg.calls)[begun:] if c.new_message and c.chat_id == group.id]
        # The last morning also brings the ending's files.
        assert max(Counter(day_of(c.time) for c in posts if day_of(c.time) < 10).values()) <= 6
        assert max(Counter(day_of(c.time) for c in posts if c.loud).values()) <= 3
        assert all(time(9) <= local(call.time).time() < time(23, 30) for call in posts)

        def reminders(user):
            return Counter(day_of(m.date) for m in user.private.messages if "Ждут вашего хода" in m.text)

        assert reminders(keen) == {}
        # Each turn ends at an hour of its own, so two reminders in one hour would be of the same turn.
        hours = [m.date // 3600 for m in busy.private.messages if "Ждут вашего хода" in m.text]
        assert len(hours) == len(set(hours)) > 9
        assert set(reminders(vanishing)) == {2, 3}
        assert max(taps.values()) <= 8

        assert stack.tg.refusals == []
