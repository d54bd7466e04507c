import asyncio

import pytest

from engine.rules.state.moves import Refused
from tests.tgbot.toy import Table


def menus(player, chat):
    return [message for message in player.sees(chat) if message.text.startswith("menu")]


async def test_a_menu_opens_for_the_tapper_alone_changes_in_place_and_goes_away(stack, table):
    assert (await table.anna.tap(table.board, "menu")).text == "ephemeral"
    (menu,) = menus(table.anna, table.group)
    assert (await table.anna.tap(menu, data="menu 2")).text == "edited"
    await stack.idle()
    assert (menu.text, menus(table.boris, table.group), table.board.edits) == ("menu 2", [], 0)
    for message in (menu, table.board):
        await table.anna.tap(message, data="dismiss")
    await stack.idle()
    assert menu.deleted and table.boards
    assert stack.tg.refusals == []


async def test_without_ephemerals_a_menu_goes_to_the_private_chat_if_there_is_one(stack, table):
    stack.tg.refuse_ephemerals = True
    assert (await table.anna.tap(table.board, "menu")).text == "None"
    table.anna.say(table.anna.private, "hello")
    assert (await table.anna.tap(table.board, "menu")).text == "private"
    assert len(menus(table.anna, table.anna.private)) == 1


async def test_a_menu_that_cannot_be_edited_is_opened_anew(stack, table):
    await table.anna.tap(table.board, "menu")
    (menu,) = menus(table.anna, table.group)
    table.anna.press(menu, data="menu 2")
    stack.tg.delete(menu)
    await stack.idle()
    assert [message.text for message in menus(table.anna, table.group)] == ["menu 2"]


async def test_a_private_message_tells_whether_it_could_be_sent(table):
    anna, answers = table.anna, []
    for step in (
        lambda: None,
        lambda: anna.say(anna.private, "hello"),
        anna.block,
        anna.unblock,
        anna.deactivate,
    ):
        step()
        answers.append((await anna.tap(table.board, "note")).text)
    assert answers == ["False", "True", "False", "True", "False"]


async def test_under_a_429_toasts_go_on_and_only_the_last_of_a_menus_screens_is_sent(stack, table):
    await table.anna.tap(table.board, "menu")
    (menu,) = menus(table.anna, table.group)
    stack.tg.faults.flood("editEphemeral", retry_after=2)
    taps = [table.anna.press(menu, data=f"menu {n}") for n in range(8)]
    for tap in taps:
        await tap.wait()
    assert menu.edits == 0
    await stack.idle()
    assert (menu.text, menu.edits) == ("menu 7", 1)


async def test_a_reply_stays_in_its_topic_and_outlasts_a_server_error(stack):
    table = Table(stack, forum=True)
    topic = table.group.topic("Игра")
    stack.tg.faults.error("sendMessage")
    table.anna.command(table.group, "/echo", thread=topic)
    await stack.idle()
    assert [message.thread for message in table.group.messages if message.sender.is_bot] == [topic]


async def test_calls_made_together_share_a_commit_and_fail_apart(stack, table, monkeypatch):
    batches, together = [], stack.campaigns.together
    monkeypatch.setattr(
        stack.campaigns, "together", lambda calls: batches.append(len(calls)) or together(calls)
    )
    context, people = stack.app.context, stack.campaigns.people
    writes = [asyncio.create_task(context.run(people.set_reminders, player, on=False)) for player in (1, 2)]
    with pytest.raises(Refused):
        await context.run(stack.campaigns.begin, table.campaign.id, table.boris.id)
    await asyncio.gather(*writes)
    assert batches == [3]
    assert [people.profile(player).reminders for player in (1, 2)] == [False, False]
