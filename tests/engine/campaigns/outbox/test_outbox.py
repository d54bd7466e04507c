from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, DAY, FOUR, kinds, new_messages, refused


def seqs(events):
    return [event.seq for event in events]


def test_forty_taps_are_one_edit_that_shows_them_all(play):
    play.start()
    for move in (play.moves(ANNA, "order") * 40)[:40]:
        latest = play.service.play(play.id, ANNA, move).campaign
    [edit] = play.send()
    assert edit.message_id is not None
    assert edit.campaign.world == latest.world


def test_a_tap_that_changes_nothing_posts_nothing(play):
    play.start()
    play.ready(ANNA)
    play.send()
    play.ready(ANNA)
    assert play.send() == []


def test_an_edit_waits_for_more_taps_to_merge_with(play):
    play.start()
    play.service.store.edit_delay = 1
    play.ready(ANNA)
    assert play.send() == []
    assert play.service.outbox.next_at() == play.now + 1
    assert kinds(play.wait(1)) == ["board"]
    assert play.service.outbox.next_at() is None


def test_the_sender_is_woken_only_after_a_commit(play):
    play.start()
    elsewhere, seen = play.another_process(), []
    play.service.on_post = lambda: seen.append(elsewhere.get(play.id).world.seat(ANNA.id).ready)
    with refused("not_host"):
        play.service.begin(play.id, BORIS.id)
    play.ready(ANNA)
    assert seen == [True]


def test_a_tap_made_while_the_board_is_being_sent_is_shown_next(play):
    play.start()
    play.ready(ANNA)
    [sending] = play.service.outbox.claim()
    play.ready(BORIS)
    assert play.service.outbox.claim() == []
    play.service.outbox.sent(sending, shown="digest")
    [edit] = play.send()
    assert (edit.message_id, edit.shown) == (sending.message_id, "digest")
    assert edit.campaign.world.seat(BORIS.id).ready


def test_rounds_edit_the_board_and_the_evening_gets_a_new_one_under_the_days_report(play):
    play.start()
    rounds = play.to_deadline()
    assert (kinds(rounds), new_messages(rounds)) == (["board"], [])
    report, board = play.to_stage("evening")[-2:]
    assert (report.kind, report.message_id, report.live) == ("report", rounds[0].message_id, [])
    assert (board.message_id, board.live) == (None, [])
    assert rounds[-1].live
    assert set(seqs(rounds[-1].live)) < set(seqs(board.report))


def test_a_board_outdated_before_it_was_sent_hands_its_report_to_the_next(play):
    play.lobby()
    play.service.begin(play.id, ANNA.id)
    while play.world.stage != "evening":
        play.ready(*FOUR)
        play.service.deadlines.run_due()
    [board] = new_messages(play.send())
    assert board.report == [event for event in play.service.journal(play.id) if event.to is None]


def test_a_board_outdated_while_it_is_being_sent_becomes_a_report(play):
    play.lobby()
    [lobby] = play.service.outbox.claim()
    play.service.begin(play.id, ANNA.id)
    play.service.outbox.sent(lobby, 555)
    assert [(posting.kind, posting.message_id) for posting in play.send()] == [
        *[("wish", None)] * len(FOUR),
        ("house", None),
        ("board", None),
        ("report", 555),
    ]


def test_a_chat_told_to_wait_keeps_its_order_and_holds_up_no_other(play):
    for chat in (-1, -2):
        play.service.begin(play.lobby(chat=chat), ANNA.id)
    while (first := play.service.outbox.claim(limit=1)[0]).kind == "wish":
        play.service.outbox.sent(first, 555)
    play.service.outbox.retry(first, 30, failed=True)
    assert [posting.chat_id for posting in play.send() if posting.kind != "wish"] == [-2, -2]
    assert [(posting.kind, posting.attempts) for posting in play.wait(30)] == [("house", 1), ("board", 0)]


def test_a_job_whose_sender_died_comes_round_again_and_the_dead_lease_is_void(play):
    play.lobby()
    [lost] = play.service.outbox.claim(lease_seconds=60)
    play.now += 59
    assert play.service.outbox.claim() == []
    play.now += 1
    [again] = play.service.outbox.claim()
    play.service.outbox.sent(lost, 1)
    play.service.outbox.retry(again, 0)
    assert [posting.message_id for posting in play.send()] == [None]


def test_racing_senders_send_each_job_once_and_in_its_chats_order(play):
    chats = range(-20, 0)
    for chat in chats:
        play.service.begin(play.lobby([ANNA], chat=chat), ANNA.id)
    sent = []

    def sender(service):
        while service.outbox.next_at() is not None:
            for posting in service.outbox.claim(limit=3):
                sent.append(posting)
                service.outbox.sent(posting, 1)
        service.db.close()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(sender, [play.another_process() for _ in range(3)]))
    assert all(kinds(sent, chat) == ["house", "board"] for chat in chats)


def test_a_deleted_board_is_posted_again_and_a_deleted_report_is_not(play):
    play.start()
    play.ready(ANNA)
    play.service.outbox.gone(*play.service.outbox.claim())
    assert kinds(new_messages(play.send())) == ["board"]
    play.service.repost(play.id)
    [report] = play.service.outbox.claim()
    play.service.outbox.gone(report)
    assert (report.kind, kinds(play.send())) == ("report", ["board"])


def test_status_brings_the_board_back_without_sound_or_a_second_picture(play):
    play.start()
    due_at = play.campaign.due_at
    play.now += 100
    play.service.repost(play.id)
    play.service.repost(play.id)
    report, board = play.send()
    assert (report.kind, bool(report.report)) == ("report", True)
    assert (board.message_id, board.silent, board.report, board.campaign.due_at) == (None, True, [], due_at)


def test_a_sortie_is_one_private_message_for_each_of_the_party_edited_to_its_end(play):
    play.start()
    opened = [posting for posting in play.go_out(ANNA, BORIS) if posting.kind == "sortie"]
    assert sorted((posting.chat_id, posting.message_id) for posting in opened) == [
        (ANNA.id, None),
        (BORIS.id, None),
    ]
    play.ready(CLARA)
    assert "sortie" not in kinds(play.send())
    last = [posting for posting in play.to_deadline() if posting.kind == "sortie"]
    assert [posting.campaign.world.sortie for posting in last] == [None, None]
    assert all(posting.message_id for posting in last)
    assert all(event.to for posting in last for event in posting.live)


def test_a_sorties_reply_goes_before_the_backlog(play):
    night = play.start()
    play.go_out(ANNA)
    for chat in (-1, -2, -3):
        play.lobby([BORIS], chat=chat)
    play.id = night
    play.go_on(ANNA)
    assert kinds(play.service.outbox.claim(limit=1)) == ["sortie"]


def test_a_sorties_reply_goes_before_the_sorties_that_a_deadline_opened(play):
    night = play.start([ANNA])
    play.go_out(ANNA)
    play.start([ANNA, BORIS], chat=-1)
    evening, play.id = play.id, night
    play.ask(ANNA, "pause")
    play.id = evening
    play.to_stage("evening")
    play.tap(BORIS, "role", "sortie")
    play.service.skip(-1)
    play.service.deadlines.run_due()
    play.id = night
    play.ask(ANNA, "resume")
    play.go_on(ANNA)
    first, *others = play.service.outbox.claim()
    assert (first.kind, first.chat_id, first.urgent) == ("sortie", ANNA.id, True)
    assert [posting.urgent for posting in others if posting.chat_id == BORIS.id] == [False]


@pytest.mark.parametrize("closes_while_in_hand", [False, True])
def test_a_redraw_that_was_put_off_does_not_hold_up_the_next_board(play, closes_while_in_hand):
    play.start()
    play.to_stage("evening")
    play.ready(ANNA)
    [redraw] = play.service.outbox.claim()
    play.service.skip(redraw.chat_id)
    if closes_while_in_hand:
        play.service.deadlines.run_due()
    play.service.outbox.put_off(redraw, 60)
    assert play.send() == []
    sent = kinds(play.wait(1), redraw.chat_id)
    assert sent == ["report", *["house"] * (play.world.stage == "day"), "board"]


def test_pruning_leaves_only_what_is_still_needed(play):
    play.start()
    play.tap(ANNA, "ready")
    play.go_out(ANNA)
    play.ask(ANNA, "pause")
    play.wait(3 * DAY)
    play.tap(ANNA, "stance")
    play.send()
    play.service.health.prune()
    assert play.sql("SELECT count(*) FROM panel") == [(2,)]
    play.ask(ANNA, "resume")
    assert [(posting.kind, bool(posting.message_id)) for posting in play.send()] == [
        ("sortie", True),
        ("board", True),
    ]
