from engine.campaigns.outbox.queries import Lane
from tests.engine.campaigns.harness import ANNA, BORIS


def drain(play):
    """Everything that is waiting, with the lane that it was in."""
    outbox, sent = play.service.outbox, []
    while claimed := [(each, lane) for lane in Lane for each in outbox.claim(lanes=[lane])]:
        for posting, lane in claimed:
            sent.append((posting.kind, lane))
            outbox.sent(posting, posting.message_id or 1)
    return sent


def close_phase(play):
    play.service.skip(play.campaign.chat_id)
    play.service.deadlines.run_due()


def test_a_lobby_and_a_redraw_are_not_in_the_clocks_lane(play):
    play.start()
    play.ready(ANNA)
    play.lobby([BORIS], chat=-1)
    assert drain(play) == [("board", Lane.REDRAW), ("board", Lane.ACTION)]


def test_a_new_round_takes_a_waiting_redraw_into_the_clocks_lane(play):
    play.start()
    play.ready(ANNA)
    close_phase(play)
    assert drain(play) == [("board", Lane.CLOCK)]


def test_status_waits_for_the_spare_budget_but_holds_up_no_new_phase(play):
    play.start()
    play.to_stage("evening")
    play.service.repost(play.id)
    assert drain(play) == [("report", Lane.REDRAW), ("board", Lane.ACTION)]
    for _ in range(20):
        play.service.repost(play.id)
    close_phase(play)
    picture = ["house"] * (play.world.stage == "day")
    assert drain(play) == [(kind, Lane.CLOCK) for kind in ("report", *picture, "board")]


def test_a_new_board_tapped_while_it_is_being_sent_is_then_only_redrawn(play):
    play.start()
    close_phase(play)
    [sending] = play.service.outbox.claim()
    play.ready(ANNA)
    play.service.outbox.sent(sending)
    assert drain(play) == [("board", Lane.REDRAW)]
