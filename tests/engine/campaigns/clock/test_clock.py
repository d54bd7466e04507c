import logging
from collections import Counter

from engine.campaigns.records import Pace
from engine.rules import game
from engine.rules.state.moves import Move
from tests.engine.campaigns.harness import (
    ANNA,
    BORIS,
    CLARA,
    DAVID,
    DAY,
    FOUR,
    GROUP,
    HOUR,
    MINUTE,
    STRANGER,
    at,
    kinds,
    local,
    new_messages,
)


def reminded(postings):
    return [posting.player for posting in postings if posting.kind == "reminder"]


def test_a_phase_closes_at_its_deadline_and_not_before(play):
    play.start()
    play.wait(599)
    assert play.campaign.step == 0
    play.wait(1)
    assert (play.campaign.step, play.campaign.due_at) == (1, play.now + 600)


def test_a_phase_stays_open_while_one_changes_their_mind_and_another_has_not_chosen(play):
    play.start()
    for move in play.moves(ANNA, "order")[:3]:
        play.service.play(play.id, ANNA, move)
        play.ready(ANNA, BORIS, CLARA)
    play.work()
    assert play.campaign.step == 0


def test_the_last_ready_calls_the_workers_and_only_they_close_the_phase(play):
    calls = []
    play.start()
    play.service.on_due = lambda: calls.append(play.campaign.step)
    play.ready(*FOUR)
    assert calls == [0]
    play.work()
    assert play.campaign.step == 1


def test_after_five_early_closes_the_deadline_is_of_normal_length(play):
    play.start()
    for _ in range(5):
        play.wait(10)
        play.ready(*FOUR)
        play.work()
    assert play.campaign.step == 5
    assert play.campaign.due_at == play.now + 600


def test_a_phase_with_nothing_to_decide_gets_no_board_and_is_not_a_deadline(play):
    play.start()
    play.to_stage("evening")
    for person in FOUR:
        play.tap(person, "role", "floor")
    step = play.campaign.step
    boards = [posting.campaign.world.stage for posting in new_messages(play.to_deadline())]
    assert (play.world.nights, play.campaign.step) == (1, step + 1)
    assert "night" not in boards


def test_a_settled_sortie_leaves_the_night_open_and_due(play):
    play.start()
    play.go_out(ANNA)
    play.wait(1799)
    assert play.service.deadlines.settle_sorties([play.id]) == 0
    play.now = play.campaign.due_at
    assert play.service.deadlines.settle_sorties([play.id]) == 1
    world = play.world
    assert (world.stage, world.sortie.stack.frames, world.seat(ANNA.id).missed_on) == ("night", [], 1)
    assert play.service.deadlines.due() == {"night": [play.id]}


def test_a_closing_task_delivered_three_times_closes_one_phase(play):
    play.start()
    play.go_out(ANNA)
    play.wait(1799)
    play.now, before = play.campaign.due_at, play.campaign.step
    assert play.service.deadlines.perform("close", [play.id]) == 0
    assert [play.service.deadlines.perform("night", [play.id]) for _ in range(3)] == [1, 0, 0]
    assert play.world.nights == 1
    assert play.campaign.step == before + 1
    assert Counter(event.kind for event in play.service.journal(play.id))["raid_resolved"] == 1


def test_after_a_silent_day_the_campaign_pauses_and_asks_once_and_anyone_resumes(play):
    play.start()
    sent = [posting for _ in range(40) for posting in play.wait(HOUR)]
    assert (play.campaign.pause_reason, play.world.day) == ("silence", 2)
    assert kinds(sent).count("silence") == 1
    assert play.ask(STRANGER, "resume").campaign.due_at == play.now + 600
    play.send()
    play.to_deadline()
    assert play.campaign.status == "running"


def test_a_pause_that_nobody_lifts_ends_the_campaign_with_notice(play):
    play.start()
    play.ask(ANNA, "pause")
    play.wait(13 * DAY)
    assert play.campaign.status == "paused"
    assert "pause-expired" in kinds(play.wait(DAY))
    assert play.service.finished_of(BORIS.id) == [play.id]


def test_a_player_who_leaves_the_group_on_a_sortie_does_not_hold_up_the_dawn(play):
    play.start()
    play.go_out(BORIS)
    play.service.chats.member_left(GROUP, BORIS.id)
    play.to_deadline()
    assert play.world.nights == 1
    assert play.world.seat(BORIS.id).presence == "left"
    assert play.service.of_player(BORIS.id) == []


def test_a_new_pace_applies_to_the_open_phase(play):
    play.start()
    assert local(play.service.set_pace(play.id, ANNA.id, Pace()).due_at) == "2027-02-01 14:00"
    assert play.service.set_pace(play.id, ANNA.id, Pace(60)).due_at == play.now + 60


def test_skipping_goes_through_the_daily_pace_without_waiting(play):
    assert not play.service.skip(GROUP)
    play.start(pace=Pace())
    while play.world.day < 3:
        play.show_up()
        turn = play.world.turn
        assert play.service.skip(GROUP)
        play.work()
        assert play.world.turn > turn
        assert play.campaign.due_at > play.now


def test_reminders_go_once_a_phase_to_the_awaited_who_want_them(play):
    play.start()
    play.ready(ANNA)
    play.service.people.set_reminders(BORIS.id, False)
    assert reminded(play.wait(449)) == []
    assert reminded(play.wait(1)) == [CLARA.id, DAVID.id]
    assert reminded(play.wait(100)) == []


def test_a_sleeping_character_is_not_reminded(play):
    play.start()
    play.to_stage("evening")
    play.edit(
        lambda world: world.characters[3].states.update(fatigue=4) or setattr(world.home, "prompt", None)
    )
    assert reminded(play.wait(450)) == [ANNA.id, BORIS.id, CLARA.id]


def test_whoever_is_awaited_hears_of_each_turn_in_each_of_their_games(play):
    for chat in (-1, -2, -3):
        play.start([ANNA], Pace(HOUR), chat)
    for _ in range(2):
        sent = play.wait(45 * MINUTE)
        assert reminded(sent) == [ANNA.id] * 3
        assert all(posting.several for posting in sent)
        play.wait(15 * MINUTE)


def test_each_daily_turn_has_its_reminder_and_none_comes_at_night(play):
    play.start([ANNA], Pace())
    turns, reminders = [], []
    while play.now < at("2027-02-02 09:00"):
        play.show_up()
        if play.world.stage != "sleep" and play.campaign.due_at not in turns:
            turns.append(play.campaign.due_at)
        reminders += [
            (play.now, posting.args["due_at"])
            for posting in play.wait(15 * MINUTE)
            if posting.kind == "reminder"
        ]
    assert len(turns) >= 3 and [due_at for _, due_at in reminders] == turns
    assert max(reminders)[0] < at("2027-02-01 23:30")


def test_at_the_daily_pace_whoever_has_given_an_order_is_not_reminded(play):
    play.start(pace=Pace())
    play.edit(lambda world: setattr(world.home, "prompt", None))
    play.tap(ANNA, "order", "rest")
    assert reminded(play.wait(play.campaign.due_at - play.now - MINUTE)) == [BORIS.id, CLARA.id, DAVID.id]


def test_a_reminder_is_dropped_if_its_reader_has_acted_before_it_is_sent(play):
    play.start()
    play.now += 450
    play.service.deadlines.run_due()
    play.ready(ANNA, BORIS, CLARA)
    assert reminded(play.send()) == [DAVID.id]


def test_an_extension_after_the_reminder_shows_the_new_time_and_the_old_timer_does_nothing(play):
    play.start()
    old = play.campaign.due_at
    assert reminded(play.wait(500))
    play.ask(ANNA, "extend")
    [edit] = play.send()
    assert edit.message_id is not None
    assert edit.campaign.due_at == old + 600
    assert play.wait(100) == play.wait(599) == []
    play.wait(1)
    assert play.campaign.step == 1


def test_a_daily_game_day_is_at_most_five_messages_three_with_sound_and_none_at_night(play):
    play.now = at("2027-02-01 11:00")
    play.start(pace=Pace())
    posts = []
    while play.world.day < 4:
        play.show_up()
        if play.world.stage == "evening" and play.world.day == 2:
            play.tap(ANNA, "role", "sortie")
        posts += [(local(play.now), posting) for posting in new_messages(play.to_deadline())]
    for date in ("2027-02-02", "2027-02-03"):
        today = [posting for when, posting in posts if when.startswith(date)]
        assert 3 <= len(today) <= 5
        assert 2 <= sum(not posting.silent for posting in today) <= 3
    assert {when[-5:] for when, _ in posts} <= {"09:00", "11:00", "14:00", "17:00", "19:00", "21:00"}


def test_a_night_played_at_noon_is_told_at_nine_the_next_morning(play):
    play.start(pace=Pace())
    sent = []
    while play.world.stage != "sleep":
        play.ready(*FOUR)
        sent += play.wait(MINUTE)
    told = [event.kind for posting in sent for event in (*posting.report, *posting.live)]
    assert "raid_resolved" not in told + [event.kind for event in play.service.journal(play.id)]
    assert local(play.campaign.due_at) == "2027-02-02 09:00"
    morning = new_messages(play.to_deadline())[-1]
    assert "raid_resolved" in [event.kind for event in morning.report]


def test_a_campaign_whose_close_raises_backs_off_alone_and_recovers(play, monkeypatch, caplog):
    broken, sound = play.start(chat=-1), play.start(chat=-2)
    seed, close = play.service.get(broken).world.dice.seed, game.close
    tries = []

    def faulty(world):
        events = close(world)
        if world.dice.seed == seed:
            tries.append(play.now - start)
            raise KeyError("a bug")
        return events

    monkeypatch.setattr(game, "close", faulty)
    start = play.now = play.now + 600
    with caplog.at_level(logging.ERROR):
        for _ in range(8):
            play.work()
            play.now += 5
    assert tries == [0, 5, 15, 35]
    assert f"campaign {broken}: close failed" in caplog.text
    assert [play.service.get(id).step for id in (broken, sound)] == [0, 1]
    assert play.service.health.report().failing == [broken]
    monkeypatch.undo()
    play.wait(40)
    assert play.service.get(broken).step == 1
    assert play.service.health.report().failing == []


def test_a_farewell_comes_once_when_the_group_learns_of_the_death(play):
    play.start()
    play.go_out(BORIS)
    play.edit(lambda world: setattr(world.characters[2], "fate", "wounds"))
    assert "farewell" not in kinds(play.send())
    [farewell] = [posting for posting in play.to_deadline() if posting.kind == "farewell"]
    assert (farewell.chat_id, farewell.args) == (CLARA.id, {"character": 2})
    play.service.play(play.id, ANNA, Move("back"))
    assert "farewell" not in kinds(play.to_deadline())


def test_a_daily_dawn_reminds_only_those_in_a_grave_state(play):
    def hurt(world):
        world.shelter.stock["bandage"] = 2
        for who, wounds in zip(world.characters, (3, 1, 0, 0), strict=True):
            who.states = dict.fromkeys(who.states, 0) | {"wounds": wounds}

    play.start(pace=Pace())
    play.to_stage("sleep")
    play.edit(hurt)
    play.to_stage("dawn")
    assert BORIS.id in game.awaited(play.world)
    assert reminded(play.wait(play.campaign.due_at - play.now - MINUTE)) == [ANNA.id]
