"""A campaign wholly in English, and an English reader at a Russian table."""

import re

from tests.e2e.players import ENGLISH, Table, labelled, styled, tap, with_buttons
from tests.harness import run_stack
from tgbot.pictures.canvas import lettering

RUSSIAN = re.compile("[А-яЁё]+")


def overhear(stack):
    """Every request that the bot makes from now on: texts, toasts, buttons, menus and file names."""
    said = []

    async def note(send, bot, method):
        said.append(repr(method.model_dump(exclude_none=True, warnings=False)))
        return await send(bot, method)

    stack.app.bot.session.middleware(note)
    return said


def in_russian(texts):
    return [text[max(0, found.start() - 80) :][:200] for text in texts if (found := RUSSIAN.search(text))]


async def seat(stack, group, users, join):
    for user in users:
        await tap(stack, user, next(m for m in user.sees(group) if labelled(m, join)), join)
        door = with_buttons(user, user.private)
        await tap(stack, user, door, styled(door, "success")[0])


async def say(stack, user, chat, *commands):
    """Returns the answers to the last."""
    for command in commands:
        user.command(chat, command)
        before = len(user.sees(chat))
        await stack.idle()
    return user.sees(chat)[before:]


def shown(messages):
    return [text for message in messages for text in (message.text, *(b.text for b in message.buttons))]


async def test_a_whole_campaign_in_english_shows_no_russian(tmp_path, monkeypatch):
    async with run_stack(tmp_path) as stack:
        users = [ann := stack.tg.user("Ann", language="en")]
        group = stack.tg.group("Cellar", users)
        await stack.idle()
        said, letter = overhear(stack), lettering.lettered
        monkeypatch.setattr(
            lettering, "lettered", lambda text, *rest: said.append(text) or letter(text, *rest)
        )
        await say(stack, ann, group, "/language en", "/newgame 10m")
        await tap(stack, ann, with_buttons(ann, group), "7 days")
        await seat(stack, group, users, "Join")
        await say(stack, ann, group, "/begin", "/settings", "/packs", "/rules")
        await say(
            stack, ann, ann.private, "/me", "/help", "/rules", "/settings", "/packs", "/cancel", "/oops"
        )
        await say(stack, ann, group, "/status")
        table = Table(stack, group, users, labels=ENGLISH)
        while stack.campaign(group).world.nights < 2:
            await table.play_a_phase()
        # Left to the defaults, the house soon comes to its ending.
        while not table.over:
            await say(stack, ann, ann.private, "/back")
            await stack.skip(group)
        await say(stack, ann, group, "/log", "/stats", "/help")
        await say(stack, ann, ann.private, "/stats", "/start", "/forget")
        (diary,) = (message.document for message in group.messages if message.document)
        menus = [stack.tg.command_menu(chat, ann, "en") for chat in (group, ann.private)]
        assert stack.campaign(group).world.ending and stack.tg.refusals == []
    assert in_russian([*said, diary.name, diary.content.decode(), repr(menus)]) == []
    assert any("Scavenge" in text for text in said) and not any("Read in English" in text for text in said)


async def test_an_english_reader_plays_at_a_russian_table(tmp_path):
    async with run_stack(tmp_path) as stack:
        anna, bob = users = [stack.tg.user(name) for name in ("Anna", "Bob")]
        group = stack.tg.group("Cellar", users)
        await say(stack, bob, bob.private, "/language en")
        await say(stack, anna, group, "/newgame 10m")
        await seat(stack, group, users, "Присоединиться")
        await say(stack, anna, group, "/begin")

        # The house is asked something: he reads it and votes, in private.
        while not stack.campaign(group).world.home.prompt:
            await stack.skip(group)
        world = stack.campaign(group).world
        news, own = (await say(stack, bob, bob.private, "/me"))[-2:]
        vote = next(button for button in own.buttons if ":vote:" in (button.data or ""))
        assert [button.text for button in news.buttons] == ["Extend deadline"]
        assert len(news.text) > len(own.text) / 2
        assert not RUSSIAN.search(await tap(stack, bob, own, vote))
        assert len(stack.campaign(group).world.home.prompt.answers) > len(world.home.prompt.answers)

        while stack.campaign(group).world.stage != "evening":
            await stack.skip(group)
        for user in users:
            await tap(stack, user, with_buttons(user, group), "На вылазку")
        while not stack.campaign(group).world.sortie:
            await stack.skip(group)
        hers, his = (
            next(m for m in reversed(u.sees(u.private)) if "🌙" in m.text and m.buttons) for u in users
        )
        assert RUSSIAN.search(hers.text) and in_russian(shown([his])) == []
        await say(stack, anna, anna.private, "/language en")
        assert in_russian(shown([hers])) == []

        while stack.campaign(group).world.stage != "day":
            await stack.skip(group)
        await tap(stack, bob, with_buttons(bob, group), "Моё")
        await tap(stack, bob, with_buttons(bob, group, ephemeral=True), "Report and board")
        assert in_russian(shown([m for m in bob.sees(group) if m.ephemeral])) == []

        (question,) = await say(stack, anna, group, "/endgame")
        await tap(stack, anna, question, question.buttons[0])
        (ending,) = await say(stack, bob, bob.private, "/me")
        await tap(stack, bob, ending, "Chronicle")
        diary = bob.sees(bob.private)[-1].document.content.decode()
        await say(stack, bob, bob.private, "/stats", "/log")
        assert in_russian([*shown(bob.sees(bob.private)), diary]) == []
        assert all(RUSSIAN.search(m.text) for m in group.messages if m.buttons and not m.ephemeral)
        assert stack.tg.refusals == []
