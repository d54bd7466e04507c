"""What names, chats and long reports do to the game's own screens."""

import itertools

from engine.content import shipped
from engine.rules.state.events.night import RaidDealt
from tests.e2e.players import NAMES, join, tap
from tests.faults.party import button, moves
from tests.harness import run_stack
from tests.texts import RU

MARKUP = "<Аня> & _*"


async def test_a_name_made_of_markup_is_shown_literally_everywhere(party):
    anna = party.anna
    await party.stage(lambda world: setattr(world.characters[0].sheet, "name", MARKUP))
    assert MARKUP in party.board.text
    assert MARKUP in await party.on_board(anna, "order")
    await tap(party.bot, anna, party.board, "Моё")
    assert MARKUP in anna.sees(party.group)[-1].text
    await party.go_out(anna)
    assert MARKUP in party.scene(anna).text
    await party.until("day", day=2)
    party.bot.campaigns.ask(party.campaign.id, anna.id, "end")
    await party.bot.idle()

    seen = [*anna.sees(party.group), *anna.sees(anna.private)]
    words = [message.text for message in seen] + [key.text for message in seen for key in message.buttons]
    assert [text for text in words if "Аня" in text.replace(MARKUP, "") or "&amp;" in text] == []
    (chronicle,) = [message.document.content.decode() for message in seen if message.document]
    assert "&lt;Аня&gt; &amp; _*" in chronicle and "<Аня>" not in chronicle
    assert party.tg.refusals == []


async def test_a_scavenger_who_blocks_the_bot_gets_the_sortie_back_or_is_played_by_their_stance(party):
    anna = party.anna
    await party.go_out(anna)
    left_at, prompt = party.scene(anna), party.world.sortie.stack.prompt.id
    anna.block()
    await party.bot.idle()
    assert len(party.said("Разблокируйте")) == 1

    anna.unblock()
    await party.bot.idle()
    assert party.scene(anna) is not left_at
    assert {move.stamp for move in moves(party.scene(anna), "answer").values()} == {prompt}

    anna.block()
    await party.until("day", day=2)
    assert [event.back for event in party.told("sortie_told")] == [[0]]
    assert len(party.said("Разблокируйте")) == 2


async def test_a_group_that_becomes_a_supergroup_on_the_third_day_plays_on(party):
    await party.until("day", day=3)
    before, old = party.campaign, party.board
    party.group.migrate()
    await party.bot.idle()
    assert (party.campaign.id, party.campaign.due_at) == (before.id, before.due_at)
    assert party.board is not old

    await tap(party.bot, party.boris, old, button(old, "order"))
    await party.on_board(party.anna, "order")
    assert all(who.plan.orders for who in party.world.characters[:2])
    await party.until("evening", day=3)
    assert moves(party.board, "role")


async def test_every_post_of_a_game_in_a_forum_goes_to_its_topic_and_so_do_the_timers(tmp_path):
    async with run_stack(tmp_path) as bot:
        users = [bot.tg.user(name) for name in NAMES[:4]]
        forum = bot.tg.group("Форум", users, forum=True)
        topic = forum.topic("Игра")
        await bot.idle()
        greetings = len(forum.messages)
        users[0].command(forum, "/newgame 10m", thread=topic)
        await bot.idle()
        for user in users:
            await join(bot, forum, user)
        users[0].command(forum, "/begin", thread=topic)
        await bot.idle()
        while bot.campaign(forum).status == "running":
            await bot.advance(1801)

        posts = forum.messages[greetings:]
        assert bot.campaign(forum).pause_reason == "silence"
        assert sum(bool(post.photo) for post in posts) and len(posts) > 6
        assert {post.thread for post in posts} == {topic}


async def test_a_report_of_six_thousand_characters_comes_in_parts_with_the_buttons_on_the_last(party):
    raids, length = itertools.cycle(shipped().library.raids), 0
    cards = []
    while length < 6000:
        cards.append(next(raids))
        length += len(RU.cards.plain(cards[-1], name="", g="m", who="", wg="m"))
    await party.until("evening")
    await party.stage(lambda world: [world.tell(RaidDealt(card=card)) for card in cards])
    before = party.board.key
    await party.bot.skip(party.group)

    parts = [message for message in party.group.messages if message.key > before]
    assert len(parts) > 1 and sum(len(part.text) for part in parts) > 6000
    assert [bool(part.buttons) for part in parts] == [False] * (len(parts) - 1) + [True]
    assert party.tg.refusals == []
