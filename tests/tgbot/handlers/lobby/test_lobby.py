from engine.campaigns.records import Quiet
from engine.rules.state.world import Setup
from tests.harness import run_stack
from tests.texts import RU
from tests.tgbot.handlers.friends import Friends, styled
from tgbot.buttons import Act, ActTap, encode


async def test_four_taps_lead_from_adding_the_bot_to_the_first_day(friends):
    anna, group = friends.anna, friends.group
    greeting = await friends.answer(anna, group)
    assert "Убежище" in greeting.text
    assert [button.text for button in greeting.buttons] == ["Собрать игру", "🌐 English"]
    await friends.tap(anna, group, greeting.buttons[0].text)
    [take] = styled(await friends.knock(anna), "success")
    assert "Место ваше" in (await friends.browse(anna, take)).text
    assert "• Анна — " in friends.having(anna, group, "Начать").text
    await friends.tap(anna, group, "Начать")
    assert (friends.campaign.status, friends.campaign.pace.daily) == ("running", True)
    assert friends.tg.refusals == []


async def test_only_the_host_sets_the_lobby_up(friends):
    anna, boris, group = friends.anna, friends.boris, friends.group
    await friends.gather(anna)
    for label in ("за вечер", "7 дней", "сурово"):
        assert "только ведущий" in await friends.tap(boris, group, label)
    campaign = friends.campaign
    assert (campaign.status, campaign.pace.phase_seconds, campaign.world.setup) == ("lobby", 600, Setup())
    for label in ("за выходные", "7 дней", "сурово"):
        await friends.tap(anna, group, label)
    campaign, lobby = friends.campaign, friends.having(anna, group, "Начать")
    assert (campaign.pace.phase_seconds, campaign.pace.quiet) == (1200, Quiet())
    assert campaign.world.setup == Setup(7, False, "harsh")
    ticked = [button.text.removeprefix("✓ ") for button in lobby.buttons if "✓" in button.text]
    assert ticked == ["за выходные", "Зима в кольце", "7 дней", "сурово", "Бой: простой"]


async def test_nobody_seated_cannot_begin(friends):
    await friends.command(friends.anna, "/newgame")
    assert "некому играть" in (await friends.command(friends.anna, "/begin")).text


async def test_a_length_that_cannot_be_kept_gets_an_example_and_no_lobby(friends):
    for typed in ("скоро", "29s", "25 часов", "0", "-5m"):
        assert "10m" in (await friends.command(friends.anna, f"/newgame {typed}")).text
    assert friends.campaign is None
    await friends.command(friends.anna, "/NewGame Полчаса")
    assert friends.campaign.pace.phase_seconds == 1800


async def test_a_second_newgame_is_refused_with_the_way_out(friends):
    await friends.begin(friends.anna)
    refusal = (await friends.command(friends.boris, "/newgame")).text
    assert all(way in refusal for way in ("/endgame", "администратор", "большинство"))


async def test_an_anonymous_admin_is_identified_by_a_tap(friends):
    gleb, group = friends.gleb, friends.group
    question = await friends.command(gleb, "/newgame 5m", anonymous=True)
    assert friends.campaign is None
    await friends.tap(gleb, group, question.buttons[0].text)
    assert (friends.campaign.host, friends.campaign.pace.phase_seconds) == (gleb.id, 300)
    await friends.knock(gleb)
    await friends.browse(gleb, "Взять готового")
    question = await friends.command(gleb, "/begin", anonymous=True)
    assert friends.campaign.status == "lobby"
    await gleb.tap(question, "Начать")
    assert friends.campaign.status == "running"


async def test_a_game_in_a_forum_stays_in_its_topic_and_the_way_back_leads_there(friends):
    anna = friends.anna
    forum = friends.tg.group("Форум", [anna], forum=True)
    topic = forum.topic("Игра")
    await friends.stack.idle()
    assert (await friends.command(anna, "/newgame", forum, thread=topic)).thread == topic
    await friends.knock(anna, forum)
    back = (await friends.browse(anna, "Взять готового")).button("в группу")
    assert back.url == f"https://t.me/c/{str(forum.id).removeprefix('-100').lstrip('0')}/{topic}"
    assert (await friends.command(anna, "/begin", forum, thread=topic)).thread == topic


async def test_a_solo_game_begins_in_the_private_chat_without_joining(friends):
    anna = friends.anna
    await friends.command(anna, "/start", anna.private)
    await friends.browse(anna, "в одиночку", "за вечер", "Начать")
    campaign = friends.stack.campaign(anna.private)
    assert (campaign.status, campaign.pace.phase_seconds) == ("running", 120)
    assert [who.player for who in campaign.world.characters] == [anna.id] * 4


async def test_joining_alone_leaves_the_lobby_in_place(friends):
    anna = friends.anna
    lobby = await friends.command(anna, "/newgame", anna.private)
    await friends.browse(anna, "Присоединиться", "Выбрать из готовых", "Игнат", "Играть за него")
    assert "Игнат и ещё трое" in lobby.text
    await friends.browse(anna, "Начать")
    assert friends.stack.campaign(anna.private).world.characters[0].sheet.preset == "ignat"


async def test_a_stranger_cannot_guess_the_link_or_ask_for_it(friends):
    await friends.gather(friends.anna)
    stranger, id = friends.tg.user("Чужой"), friends.campaign.id
    for payload in (f"{id}-join-{'0' * 12}", str(id), "-"):
        reply = await friends.command(stranger, f"/start {payload}", stranger.private)
        assert "ссылка не работает" in reply.text
    answer = await stranger.tap(reply, data=encode(ActTap(id, Act.JOIN)))
    assert (answer.url, answer.text) == (None, RU.plain("refusal-not_playing"))


async def test_a_latecomer_waits_at_the_door(friends):
    boris = friends.boris
    await friends.begin(friends.anna)
    await friends.command(boris, "/help")
    assert "Осада уже идёт" in (await friends.knock(boris)).text
    assert "постучит в дверь" in (await friends.browse(boris, "Взять готового")).text
    assert friends.campaign.world.seat(boris.id).sheet


async def test_playing_again_keeps_the_terms(friends):
    anna, group = friends.anna, friends.group
    await friends.gather(anna)
    for label in ("тайна", "мягко", "Начать"):
        await friends.tap(anna, group, label)
    await friends.command(anna, "/endgame")
    await friends.tap(anna, group, "Да, закончить")
    again = encode(ActTap(friends.campaign.id, Act.AGAIN))
    await friends.boris.tap(friends.last(anna, group), data=again)
    await friends.stack.idle()
    new = friends.campaign
    assert (new.status, new.host, new.pace.phase_seconds) == ("lobby", friends.boris.id, 600)
    assert new.world.setup == Setup(secret=True, difficulty="gentle")


async def test_a_replayed_newgame_opens_no_second_lobby(friends):
    await friends.command(friends.anna, "/newgame")
    opening, first = friends.tg.updates.recent[-1].id, friends.campaign.id
    await friends.command(friends.anna, "/endgame")
    await friends.tap(friends.anna, friends.group, "Да, закрыть")
    await friends.stack.restart()
    friends.tg.replay(opening)
    await friends.stack.idle()
    assert (friends.campaign.id, friends.campaign.status) == (first, "finished")


async def test_one_person_opens_at_most_five_lobbies(tmp_path):
    async with run_stack(tmp_path, user_rate_factor=1) as stack:
        friends = Friends(stack)
        groups = [stack.tg.group(f"Чат {n}", [friends.anna]) for n in range(6)]
        await stack.idle()
        replies = [(await friends.command(friends.anna, "/newgame", group)).text for group in groups]
        assert ["5 неначатых игр" in reply for reply in replies] == [False] * 5 + [True]


async def test_the_command_menus_are_set_and_every_command_in_them_is_answered(friends):
    anna = friends.anna
    await friends.stack.idle()
    for chat in (friends.group, anna.private):
        menu = [entry["command"] for entry in friends.tg.command_menu(chat, anna)]
        assert {"newgame", "help", "rules", "settings"} <= set(menu)
        for name in menu:
            sent = anna.command(chat, f"/{name}")
            reply = await friends.answer(anna, chat)
            assert reply.id > sent.id and "не знаю" not in reply.text, name
