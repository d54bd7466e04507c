import asyncio

import pytest

from engine.campaigns.records import Pace, Person
from engine.startup.settings import SetupError
from tests.harness import run_stack
from tests.tgbot.toy import Table


def texts(table):
    return [message.text.strip() for message in table.group.messages if message.sender.is_bot]


async def test_a_campaign_moves_on_when_the_clock_passes_its_deadline(stack, table):
    await table.seat_everyone()
    table.begin()
    await stack.advance(601)
    assert table.campaign.step == 1
    assert texts(table) == ["report", "house", "day: 3"]
    assert stack.tg.refusals == []


async def test_under_a_429_every_order_is_kept_edits_merge_and_other_groups_do_not_wait(stack, table):
    other = await Table(stack).open()
    fault = stack.tg.faults.flood("edit", table.group, retry_after=2)
    await table.anna.tap(table.board, "join")
    await stack.until(lambda: not fault.left)
    for seat, player in ((table, table.boris), (table, table.vera), (other, other.anna)):
        await player.tap(seat.board, "join")
    await stack.until(lambda: other.board.edits)
    assert table.board.edits == 0
    await stack.idle()
    assert (table.board.text, table.board.edits) == ("lobby: 3", 1)


@pytest.mark.parametrize("options", [{"send_rate_factor": 0.5}])
async def test_taps_close_together_make_one_edit(stack, table):
    await asyncio.gather(*(player.tap(table.board, "join") for player in table.players))
    await stack.idle()
    assert (table.board.text, table.board.edits) == ("lobby: 3", 1)


async def test_a_change_that_the_board_does_not_show_is_not_sent_even_after_a_restart(stack, table):
    await stack.restart()
    stack.campaigns.chats.renamed(table.group.id, "Чердак")
    await stack.idle()
    assert stack.tg.counts["editMessageText"] == 0


async def test_a_board_in_two_parts_is_still_two_after_a_restart_and_more_edits(stack, table, toy):
    toy.padding = ("ночь " * 600 + "\n\n") * 2
    await table.anna.tap(table.board, "join")
    await stack.idle()
    await stack.restart()
    await table.boris.tap(table.board, "join")
    await stack.idle()
    assert (len(texts(table)), len(table.boards)) == (2, 1)
    assert table.board.text.endswith("lobby: 2")


@pytest.mark.parametrize(
    "description", ["message can't be edited", "there is no text in the message to edit", None]
)
async def test_a_board_that_is_deleted_or_cannot_be_edited_is_posted_again(stack, table, description):
    old = table.board
    table.anna.press(old, "join")
    if description:
        stack.tg.faults.error("edit", code=400, description=f"Bad Request: {description}")
    else:
        stack.tg.delete(old)
    await stack.idle()
    assert table.board is not old and table.board.text == "lobby: 1"


@pytest.mark.parametrize("trouble", ["error", "hang", "drop_answer"])
async def test_an_edit_outlasts_a_server_error_or_a_lost_connection(stack, table, trouble):
    getattr(stack.tg.faults, trouble)("edit", **({"seconds": 0} if trouble == "hang" else {}))
    await table.anna.tap(table.board, "join")
    await stack.idle()
    assert texts(table) == ["lobby: 1"]


async def test_a_send_that_outlives_its_lease_goes_once_and_holds_up_no_other_chat(stack):
    slow = Table(stack)
    fault = stack.tg.faults.hang("send", slow.group, seconds=1)
    slow.anna.command(slow.group, "/lobby")
    await stack.until(lambda: not fault.left)
    stack.clock.advance(10)
    await Table(stack).open()
    assert texts(slow) == []
    await stack.idle()
    assert texts(slow) == ["lobby: 0"]


async def test_a_group_that_became_a_supergroup_gets_a_new_board_for_the_same_campaign(stack, table):
    await table.seat_everyone()
    table.begin()
    await stack.idle()
    before = table.campaign
    table.group.migrate()
    stack.campaigns.repost(before.id)
    await stack.idle()
    assert (table.campaign.id, table.campaign.due_at) == (before.id, before.due_at)
    assert (table.board.origin["id"], table.board.text) == (table.group.id, "day: 3")


@pytest.mark.parametrize(
    "mishap",
    [
        lambda tg, group: group.kick_bot(),
        lambda tg, group: group.remove(tg.bot),
        lambda tg, group: group.delete(),
        lambda tg, group: tg.faults.error(chat=group, code=400, description="Bad Request: chat not found"),
    ],
    ids=["kicked", "not a member", "deleted", "not found"],
)
async def test_a_campaign_pauses_when_the_bot_is_shut_out_of_its_group(stack, table, mishap):
    await table.seat_everyone()
    mishap(stack.tg, table.group)
    table.begin()
    await stack.idle()
    assert (table.campaign.status, table.campaign.pause_reason) == ("paused", "kicked")


@pytest.mark.parametrize("right", ["text", "write"])
async def test_messages_wait_for_a_bot_that_may_not_write(stack, table, right):
    await table.seat_everyone()
    table.group.deny(right)
    table.begin()
    await stack.until(lambda: stack.tg.refusals)
    table.group.allow()
    await stack.idle()
    assert texts(table) == ["report", "house", "day: 3"]


async def test_a_game_waits_while_its_topic_and_general_are_closed_and_then_its_board_comes_back(stack):
    table = Table(stack, forum=True)
    topic, host = table.group.topic("Игра"), Person(table.anna.id, "Анна")
    stack.campaigns.open_lobby(table.group.id, host, pace=Pace(600), thread_id=topic)
    await stack.idle()
    await table.seat_everyone()
    for thread in (topic, None):
        table.group.close_topic(thread)
    table.begin()
    for _ in range(3):
        refused = len(stack.tg.refusals)
        await stack.until(lambda refused=refused: len(stack.tg.refusals) > refused and not stack.app.busy)
        stack.clock.advance(24 * 3600)
        assert stack.campaigns.deadlines.run_due() == 0
        stack.app.outbox_loop.wake()
    table.group.reopen_topic(topic)
    stack.clock.advance(30)
    await stack.idle()
    assert (texts(table), table.board.thread) == (["report", "house", "day: 3"], topic)
    assert table.campaign.step == 0 and table.campaign.due_at - stack.clock() > 590


async def test_a_lane_that_is_full_of_slow_chats_holds_up_no_other(stack, table, monkeypatch):
    monkeypatch.setattr("tgbot.outbound.outbox_loop.IN_FLIGHT_PER_LANE", 1)
    fault = stack.tg.faults.hang("edit", table.group, seconds=1)
    await table.anna.tap(table.board, "join")
    await stack.until(lambda: not fault.left)
    await Table(stack).open()
    assert table.board.edits == 0


@pytest.mark.parametrize(("mishap", "notice"), [("block", "blocked"), ("deactivate", "left")])
async def test_the_group_is_told_once_of_a_player_who_cannot_be_reached(stack, table, mishap, notice):
    await table.seat_everyone()
    table.begin()
    await stack.idle()
    getattr(table.boris, mishap)()
    for _ in range(2):
        with_a_private_posting(stack, table, table.boris)
        await stack.idle()
    assert stack.campaigns.people.profile(table.boris.id).blocked
    assert (texts(table).count(f"notice {notice}"), len(stack.tg.refusals)) == (1, 1)


async def test_a_player_who_opens_the_private_chat_late_is_written_to_from_then_on(stack, table):
    await table.boris.tap(table.board, "join")
    with_a_private_posting(stack, table, table.boris)
    await stack.idle()
    assert ["can't initiate" in call.error for call in stack.tg.refusals] == [True]
    table.boris.say(table.boris.private, "hello")
    await stack.idle()
    with_a_private_posting(stack, table, table.boris)
    await stack.idle()
    assert table.boris.private.messages[-1].text == "farewell"


def with_a_private_posting(stack, table, player):
    store = stack.campaigns.store

    def post():
        with store.posting(store.read(table.campaign.id)) as poster:
            poster.post("farewell", player=player.id)

    store.db.transact(post)


async def test_a_posting_that_cannot_be_drawn_or_is_never_accepted_does_not_jam_its_chat(tmp_path, toy):
    async with run_stack(tmp_path, definition=toy, faulty=True) as stack:
        table = await Table(stack).open()
        await table.seat_everyone()
        toy.broken = {"house"}
        stack.tg.faults.error("edit", times=99, code=400, description="Bad Request: SOMETHING_NEW")
        table.begin()
        await stack.idle()
        assert texts(table) == ["lobby: 3", "day: 3"]
        assert [error.split(":")[0] for error in stack.errors] == [f"campaign {table.campaign.id}"] * 2


async def test_a_revoked_token_stops_the_bot_and_the_message_is_kept(stack, table):
    stack.tg.faults.error("edit", code=401)
    await table.anna.tap(table.board, "join")
    assert isinstance(await asyncio.wait_for(stack.app.crashed, 10), SetupError)
    await stack.restart()
    await stack.idle()
    assert table.board.text == "lobby: 1"


@pytest.mark.parametrize("options", [{"send_rate_factor": 1, "flood": 1}])
async def test_a_backlog_is_sent_within_telegrams_limits(stack):
    anna = stack.tg.user("Анна")
    groups = [stack.tg.group(f"Дом {n}", [anna]) for n in range(70)]
    host, campaigns = Person(anna.id, anna.name), stack.campaigns
    campaigns.together(
        [lambda id=group.id: campaigns.open_lobby(id, host, max_lobbies=99) for group in groups]
    )
    await stack.idle()
    assert all(len(group.messages) == 1 for group in groups)
    assert stack.tg.refusals == []
