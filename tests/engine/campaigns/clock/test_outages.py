import pytest

from engine.campaigns.db import junk
from engine.campaigns.records import Pace
from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, DAY, FOUR, HOUR, MINUTE, at, kinds, local


def tick(play, *roles):
    """What each of the running roles does every few seconds."""
    if "bot" in roles:
        play.service.health.heard(play.now)
    if "worker" in roles and play.service.health.beat("worker"):
        play.service.deadlines.run_due()
    return play.send() if "bot" in roles else []


def run(play, seconds, *roles):
    sent, end = [], play.now + seconds
    while play.now < end:
        play.now = min(end, play.now + play.service.health.outage_seconds)
        sent += tick(play, *roles)
    return sent


@pytest.fixture
def play(play):
    play.service.health.outage_seconds = 10 * MINUTE
    return play


@pytest.mark.parametrize("survivors", [(), ("bot",), ("worker",)])
def test_after_ten_hours_down_the_lost_time_is_given_back_with_one_notice(play, survivors):
    play.start(pace=Pace(2 * HOUR))
    run(play, HOUR, "bot", "worker")
    run(play, 10 * HOUR, *survivors)
    sent = tick(play, "worker") + tick(play, "bot", "worker") + tick(play, "bot", "worker")
    assert (play.campaign.step, play.campaign.due_at) == (0, play.now + HOUR)
    assert kinds(sent) == ["board", "outage"]
    assert sent[1].args == {"minutes": 600}
    run(play, HOUR, "bot", "worker")
    assert play.campaign.step == 1


def test_a_reminder_that_waited_out_an_outage_is_dropped(play):
    play.start(pace=Pace(2 * HOUR))
    run(play, 85 * MINUTE, "bot", "worker")
    play.now += 5 * MINUTE
    play.service.health.heard(play.now)
    tick(play, "worker")
    assert play.service.health.report().outbox == 4
    play.now += 10 * HOUR
    assert "reminder" not in kinds(tick(play, "bot") + tick(play, "bot", "worker"))


def test_a_short_restart_far_from_a_daily_deadline_troubles_nobody(play):
    play.service.health.outage_seconds = 30
    play.start(pace=Pace())
    tick(play, "bot", "worker")
    play.now += 2 * MINUTE
    assert tick(play, "bot", "worker") == []
    assert local(play.campaign.due_at) == "2027-02-01 14:00"


@pytest.mark.parametrize(
    ("back", "due"), [("2027-02-01 15:00", "2027-02-01 16:00"), ("2027-02-04 02:00", "2027-02-04 14:00")]
)
def test_a_daily_phase_gets_its_hour_back_today_or_waits_for_the_day(play, back, due):
    play.now = at("2027-02-01 13:00")
    play.start(pace=Pace())
    tick(play, "bot", "worker")
    play.now = at(back)
    sent = tick(play, "bot", "worker")
    assert (play.campaign.step, local(play.campaign.due_at)) == (0, due)
    assert [posting.silent for posting in sent if posting.key == "outage"] == [True]


def test_a_morning_missed_in_an_outage_is_not_told_in_the_middle_of_the_night(play):
    play.start(pace=Pace())
    play.to_stage("sleep")
    tick(play, "bot", "worker")
    play.now = at("2027-02-03 03:00")
    tick(play, "bot", "worker")
    assert (play.world.stage, local(play.campaign.due_at)) == ("sleep", "2027-02-03 09:00")


def test_a_new_round_in_a_long_backlog_gets_its_whole_time_too(play):
    play.start()
    length = play.campaign.due_at - play.now
    play.tap(ANNA, "order")
    (drawn_in_round_1,) = play.service.outbox.claim(lease_seconds=10 * length)
    play.now += length
    play.service.deadlines.run_due()
    play.service.outbox.sent(drawn_in_round_1, drawn_in_round_1.message_id)
    play.now += 2 * length
    play.service.deadlines.run_due()
    assert play.world.round == 2
    (board,) = play.send()
    assert (board.awaited, board.campaign.due_at) == (True, play.now + length)
    play.wait(length)
    assert play.campaign.step == 2


def test_a_board_in_a_long_backlog_does_not_eat_its_phase(play):
    play.lobby()
    play.send()
    play.service.begin(play.id, ANNA.id)
    play.now += 20 * MINUTE
    play.service.deadlines.run_due()
    sent = play.send()
    assert kinds(sent, play.campaign.chat_id) == ["report", "house", "board"]
    assert (sent[-1].campaign.step, sent[-1].campaign.due_at) == (0, play.now + 600)
    play.wait(600)
    assert play.campaign.step == 1


def test_a_board_that_can_never_be_sent_does_not_stop_the_campaign(play):
    play.lobby()
    play.service.begin(play.id, ANNA.id)
    while postings := play.service.outbox.claim():
        for posting in postings:
            play.service.outbox.dropped(posting)
    [board] = [posting for posting in play.wait(600) if posting.kind == "board"]
    assert (board.campaign.step, board.message_id) == (1, None)


def test_health_shows_overdue_campaigns_and_a_waiting_outbox(play):
    play.start()
    play.service.health.beat("worker")
    play.lobby(chat=-2)
    play.now += 700
    health = play.service.health.report()
    assert health.campaigns == {"lobby": 1, "running": 1, "paused": 0, "finished": 0}
    assert (health.overdue, health.lateness, health.outbox, health.outbox_age) == (1, 100, 1, 700)
    assert health.heartbeats == {"worker": 700}


def test_no_phase_closes_past_what_the_bot_has_heard_unless_everyone_is_ready(play):
    play.start(pace=Pace(60))
    play.now += 59
    play.service.health.heard(play.now)
    play.now += 5
    tick(play, "worker")
    assert play.campaign.step == 0
    tick(play, "bot", "worker")
    assert play.campaign.step == 1
    play.now += 1
    play.ready(*FOUR)
    tick(play, "worker")
    assert play.campaign.step == 2


def test_a_phase_that_was_settled_in_an_outage_gets_its_time_back_if_somebody_is_awaited_again(play):
    play.start(pace=Pace(HOUR))
    tick(play, "bot", "worker")
    play.ready(*FOUR)
    play.now += 10 * HOUR
    tick(play, "bot")
    play.service.health.beat("worker")
    play.service.deadlines.perform("repay_outage", [play.campaign.id])
    play.edit(lambda world: setattr(world.seats[0], "ready", False))
    tick(play, "bot", "worker")
    assert (play.campaign.step, play.campaign.due_at) == (0, play.now + HOUR)


def test_a_cut_of_a_few_seconds_is_given_back_without_a_word(play):
    play.start(pace=Pace(60))
    run(play, 40, "bot", "worker")
    play.now += 4
    play.service.health.heard(play.now, cut=True)
    assert kinds(tick(play, "bot", "worker")) == ["board"]
    assert play.campaign.due_at == play.now + 20


def test_a_line_that_flickers_does_not_hold_a_phase_for_ever(play):
    play.start(pace=Pace(60))
    for _ in range(7):
        run(play, 10, "bot", "worker")
        play.now += 1
        play.service.health.heard(play.now, cut=True)
        tick(play, "worker")
    assert play.campaign.step == 1


@pytest.mark.parametrize("survivors", [(), ("worker",)])
def test_fifteen_days_off_count_towards_no_expiry(play, survivors):
    lobby = play.lobby(chat=-1)
    play.start()
    play.ask(ANNA, "pause")
    play.ask(BORIS, "end")
    play.ask(CLARA, "end")
    tick(play, "bot", "worker")
    play.service.repost(lobby)
    for _ in range(15):
        play.now += DAY
        tick(play, *survivors)
        play.service.health.prune()
    play.service.health.heard(play.now, cut=True)
    play.service.health.prune()
    assert "board" in kinds(tick(play, "bot", "worker"), -1)
    assert (play.service.get(lobby).status, play.campaign.status) == ("lobby", "paused")
    assert [ballot.opened_at for ballot in play.campaign.ballots] == [play.now]

    play.service.health.outage_seconds = DAY
    assert "lobby-expired" not in kinds(run(play, 3 * DAY - 10, "bot", "worker"))
    assert "lobby-expired" in kinds(run(play, 10, "bot", "worker"))
    assert "pause-expired" not in kinds(run(play, 11 * DAY - 10, "bot", "worker"))
    assert "pause-expired" in kinds(run(play, 10, "bot", "worker"))


@pytest.mark.parametrize("step", [HOUR, -HOUR])
@pytest.mark.parametrize("first", ["bot", "worker"])
def test_a_step_of_the_clock_leaves_players_the_time_they_had_and_tells_of_no_outage(play, step, first):
    play.start(pace=Pace(120))
    run(play, 30, "bot", "worker")
    play.tap(ANNA, "order")
    play.step_clock(step)
    sent = tick(play, first) + tick(play, "bot", "worker") + tick(play, "bot", "worker")
    assert set(kinds(sent)) == {"board"}
    assert sent[-1].campaign.due_at == play.now + 90
    run(play, 90, "bot", "worker")
    assert play.campaign.step == 1


def test_a_reminder_that_is_still_to_come_outlasts_an_outage_late_in_the_phase(play):
    play.start()
    run(play, 400, "bot", "worker")
    play.now += HOUR
    tick(play, "bot", "worker")
    assert kinds(run(play, 150, "bot", "worker")) == ["reminder"] * 4


@pytest.mark.parametrize("stepped", [False, True])
def test_a_board_sent_before_the_gap_is_noticed_does_not_get_the_time_twice(play, stepped):
    play.lobby(pace=Pace(HOUR))
    tick(play, "bot", "worker")
    play.service.begin(play.id, ANNA.id)
    play.now, play.stepped = play.now + 3 * HOUR, stepped * 3 * HOUR
    play.send()
    tick(play, "bot", "worker")
    assert play.campaign.due_at == play.now + HOUR


def test_a_phase_that_opened_while_the_clock_was_ahead_keeps_its_own_length(play):
    play.start(pace=Pace(HOUR))
    tick(play, "bot", "worker")
    play.step_clock(3 * HOUR)
    play.ready(*FOUR)
    play.work()
    play.step_clock(-3 * HOUR)
    play.now += 15 * MINUTE
    tick(play, "bot", "worker")
    assert play.campaign.step == 1
    assert play.now < play.campaign.due_at <= play.now + HOUR


def test_a_board_that_cannot_be_posted_is_kept_for_as_long_as_its_phase_waits(play):
    play.lobby()
    play.service.begin(play.id, ANNA.id)
    for _ in range(13):
        while postings := play.service.outbox.claim():
            for posting in postings:
                play.service.outbox.retry(posting, HOUR, failed=True)
        play.now += DAY
        play.service.deadlines.run_due()
        play.service.health.prune()
    assert "board" in kinds(play.send())
    assert play.campaign.step == 0 and play.campaign.due_at > play.now


def test_a_proof_of_membership_and_half_a_pack_outlast_an_outage(play):
    service = play.service
    tick(play, "bot", "worker")
    service.marks.put(("member", 1), HOUR)
    service.pack_drafts.hold(ANNA.id, "pram.toml", b"")
    play.now += 3 * DAY
    junk.prune(service.db, service.health.horizon())
    service.pack_upkeep.prune()
    service.health.heard(play.now, cut=True)
    assert service.marks.has(("member", 1))
    assert set(service.pack_drafts.hold(ANNA.id, "pram.ftl", b"")) == {"pram.toml", "pram.ftl"}
    play.now += HOUR
    assert not service.marks.has(("member", 1))
