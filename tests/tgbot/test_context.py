import asyncio

import pytest

from engine.rules.state.moves import Refused
from tests.tgbot.toy import Table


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
        stack.campaigns, "together", lambda calls, **how: batches.append(len(calls)) or together(calls, **how)
    )
    context, people = stack.app.context, stack.campaigns.people
    writes = [asyncio.create_task(context.run(people.set_reminders, player, on=False)) for player in (1, 2)]
    with pytest.raises(Refused):
        await context.run(stack.campaigns.begin, table.campaign.id, table.boris.id)
    await asyncio.gather(*writes)
    assert batches == [3]
    assert [people.profile(player).reminders for player in (1, 2)] == [False, False]
