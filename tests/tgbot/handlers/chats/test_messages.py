"""Commands and answers as people send them."""

from tests.tgbot.handlers.friends import picture
from tgbot.handlers.common import links

HOUR = 3600


def from_bot(friends, chat):
    return [message for message in chat.messages if message.sender is friends.tg.bot]


async def edit(friends, user, message, text):
    user.edit(message, text)
    return await friends.answer(user, message.chat)


async def at_the_name_question(friends):
    await friends.command(friends.anna, "/newgame 10m")
    await friends.knock(friends.anna)
    await ask_again(friends)


async def ask_again(friends):
    anna = friends.anna
    anna.open_link(links.link(friends.stack.app.context, friends.campaign.id, "name"))
    assert "Как зовут" in (await friends.answer(anna)).text


def typed_name(friends):
    draft = friends.campaign.world.seat(friends.anna.id).draft
    return draft.name if draft else ""


async def test_an_edit_mends_a_command_and_repeats_none(friends):
    anna, group, bot = friends.anna, friends.group, friends.tg.bot.username
    new = anna.command(group, "/newgame 10ъ")
    await friends.stack.idle()
    assert friends.campaign is None
    await edit(friends, anna, new, f"/newgame @{bot} 10m.")
    assert friends.campaign.pace.phase_seconds == 600
    await friends.knock(anna)
    await friends.browse(anna, "Взять готового")
    await friends.command(anna, "/begin")
    pause = anna.command(group, "/pause")
    await friends.command(anna, "/resume")
    await friends.stack.restart()
    before = len(from_bot(friends, group))
    await edit(friends, anna, pause, f"/PAUSE@{bot}!")
    assert len(from_bot(friends, group)) == before
    assert "уже выполнил" in (await edit(friends, anna, pause, f"/pause@{bot} на минуту")).text
    assert friends.campaign.status == "running"
    setting = anna.command(group, "/settings 20ь")
    await edit(friends, anna, setting, f"/settings@{bot} 2h")
    assert friends.campaign.pace.phase_seconds == 2 * HOUR
    await friends.stack.advance(HOUR + 5)
    await edit(friends, anna, setting, f"/settings@{bot} 3h")
    assert friends.campaign.pace.phase_seconds == 2 * HOUR


async def test_only_a_persons_own_command_to_this_bot_is_obeyed(friends):
    anna, group, bot = friends.anna, friends.group, friends.tg.bot.username
    group.promote(friends.tg.bot)
    await friends.stack.idle()
    before = len(from_bot(friends, group))
    elsewhere = friends.tg.group("Другая", [anna], with_bot=False)
    anna.forward(group, anna.say(elsewhere, "/newgame"))
    for text in ("/newgame@other_bot", "/newgame @other_bot", "/weather", "надо бы /newgame"):
        anna.say(group, text)
    await friends.stack.idle()
    assert len(from_bot(friends, group)) == before and friends.campaign is None
    for count, text in enumerate(("/weather", "/cancel"), 1):
        assert "не знаю" in (await friends.command(anna, text)).text
        assert len(from_bot(friends, group)) == before + count
    anna.send_photo(group, picture(), f"@{bot} /NewGame, 10m")
    await friends.stack.idle()
    assert friends.campaign.status == "lobby"


async def test_nothing_with_a_slash_is_an_answer_and_any_command_ends_the_question(friends):
    await at_the_name_question(friends)
    for text, answer in {
        "/сфтсуд": "ничего не жду",
        " \\Cancel": "ничего не жду",
        "/Вася": "не знаю",
        "/dance": "больше не жду",
        "/": "отдельным сообщением",
        "ой /cancel": "отдельным сообщением",
        "/help.": "",
    }.items():
        assert answer in (await friends.type(friends.anna, text)).text
        assert "не жду" in (await friends.type(friends.anna, "спасибо")).text
        await ask_again(friends)
    assert typed_name(friends) == ""


async def test_a_question_lapses_and_can_be_put_again(friends):
    anna = friends.anna
    await at_the_name_question(friends)
    await friends.stack.advance(HOUR + 5)
    assert "давно" in (await friends.type(anna, "Привет")).text and typed_name(friends) == ""
    await friends.browse(anna, "Спросить ещё раз")
    await friends.type(anna, "Анна-Мария Ковалевская")
    assert typed_name(friends) == "Анна-Мария Ковалевская"


async def test_an_edit_mends_only_a_refused_answer(friends):
    anna = friends.anna
    await at_the_name_question(friends)
    answer = anna.say(anna.private, "Ш" * 100)
    await edit(friends, anna, answer, "Шура")
    await ask_again(friends)
    assert "ничего не меняет" in (await edit(friends, anna, answer, "Шурик")).text
    assert typed_name(friends) == "Шура"


async def test_an_album_gets_one_answer(friends):
    anna = friends.anna
    await friends.gather(anna)
    before = len(from_bot(friends, anna.private))
    anna.send_album(anna.private, [picture()] * 3)
    await friends.stack.idle()
    assert len(from_bot(friends, anna.private)) == before + 1
    anna.open_link(links.link(friends.stack.app.context, friends.campaign.id, "portrait"))
    anna.send_album(anna.private, [picture()] * 3, "это я")
    assert "не жду" not in (await friends.answer(anna)).text
    assert friends.campaign.world.seat(anna.id).sheet.notes["portrait"]


async def test_an_answer_comes_where_it_was_asked(friends):
    anna, tg = friends.anna, friends.tg
    forum = tg.group("Форум", [anna], forum=True)
    game, talk = forum.topic("Игра"), forum.topic("Болтовня")
    await friends.command(anna, "/newgame 10m", forum, thread=game)
    await friends.command(anna, "/status", forum, thread=talk)
    (pointer,) = [message for message in from_bot(friends, forum) if message.thread == talk]
    assert pointer.button("Перейти к игре").url.endswith(f"/{game}")
    await friends.command(anna, "/status", forum, thread=game)
    assert sum("другой теме" in message.text for message in forum.messages) == 1

    discussion = tg.group("Обсуждение", [anna], supergroup=True)
    post = discussion.channel_post("Новости")
    for command in ("/help", "/newgame", "/status"):
        await friends.command(anna, command, discussion, reply_to=post)
    assert [message.sender for message in discussion.comments(post)] == [anna, tg.bot] * 3
