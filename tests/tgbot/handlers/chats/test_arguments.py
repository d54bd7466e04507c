"""What follows a command is obeyed, or the sender is told that it was not."""

import pytest


async def answers(friends, user, text, chat=None, **how):
    """All that the bot says to a message sent just as typed."""
    chat = chat or friends.group
    before = list(user.sees(chat))
    user.say(chat, text, **how)
    await friends.stack.idle()
    return "\n".join(m.text for m in user.sees(chat) if m not in before and m.sender is friends.tg.bot)


async def test_nothing_is_done_now_that_was_meant_for_later_or_for_someone_else(friends):
    anna = friends.anna
    await friends.gather(anna, friends.boris)
    for text in ("/begin через 10 минут", "/begin at 9pm", "/gm @boris", "/gm off"):
        assert "ничего не сделал" in await answers(friends, anna, text)
    assert friends.campaign.status == "lobby" and friends.campaign.world.master.player is None
    await answers(friends, anna, "/begin игру, пожалуйста!")
    for text in ("/away @boris", "/away Бориса", "/away off", "/pause off"):
        assert "ничего не сделал" in await answers(friends, anna, text)
    assert friends.campaign.status == "running" and friends.campaign.world.seat(anna.id).presence == "here"
    assert "только тогда" in await answers(friends, anna, "/away до завтра")
    assert "только тогда" in await answers(friends, anna, "/pause 10 minutes")
    for text in ("/resume через час", "/back tomorrow"):
        assert "ничего не сделал" in await answers(friends, anna, text)
    assert friends.campaign.status == "paused" and friends.campaign.world.seat(anna.id).presence == "away"
    assert "не сделал" not in await answers(friends, anna, "/resume the game now")
    assert friends.campaign.status == "running"


async def test_words_that_change_nothing_are_said_to_be_unread(friends):
    await friends.begin(friends.anna)
    for text, answer in (("/log 2", "потратил"), ("/stats @boris", "осады"), ("/leave @boris", "Выйти")):
        said = await answers(friends, friends.anna, text)
        assert "не учитываю" in said and answer in said
    assert "не учитываю" not in await answers(friends, friends.anna, "/log please")


@pytest.mark.parametrize("private", [False, True])
async def test_the_rules_open_at_the_topic_named(friends, private):
    anna = friends.anna
    chat = anna.private if private else friends.group
    await friends.command(anna, "/rules", anna.private)
    trade = (await friends.browse(anna, "Обмен")).text
    for text in ("/rules обмен", "/rules про обмены", "/rules trade", "/help trading", "/RULES Обмен?"):
        assert await answers(friends, anna, text, chat) == trade
    page = friends.last(anna, chat)
    await friends.tap(anna, chat, "Все темы")
    assert private or page.text == trade
    assert "автопилот" in (await answers(friends, anna, "/rules автопилот", chat)).lower()
    assert "не нашёл" in await answers(friends, anna, "/rules абракадабра", chat)
    for text in ("/help me", "/help how to play", "/help как играть"):
        assert await answers(friends, anna, text, chat) == await answers(friends, anna, "/help", chat)


async def test_a_setting_may_be_named_and_may_come_from_an_anonymous_host(friends):
    gleb = friends.gleb
    await friends.gather(gleb)
    for text, field, value in (
        ("темп 20 минут", "phase_seconds", 1200),
        ("turn length: 5m", "phase_seconds", 300),
        ("часовой пояс Омск", "zone", "Asia/Omsk"),
        ("тихие часы 23-7", "quiet", (23 * 60, 7 * 60)),
        ("quiet hours off", "quiet", None),
    ):
        await answers(friends, gleb, f"/settings {text}")
        assert getattr(friends.campaign.pace, field) == value
    question = await friends.command(gleb, "/settings 2m", anonymous=True)
    await friends.tap(gleb, friends.group, question.buttons[0].text)
    assert friends.campaign.pace.phase_seconds == 120


async def test_an_hour_to_meet_at_is_no_length_of_a_turn(friends):
    for text in ("/newgame 20:00", "/newgame 21.00"):
        assert "Не понял" in await answers(friends, friends.anna, text)
    await answers(friends, friends.anna, "/newgame 10 минут, пожалуйста")
    assert friends.campaign.pace.phase_seconds == 600


async def test_start_with_words_greets(friends):
    anna = friends.anna
    for chat in (friends.group, anna.private):
        assert await answers(friends, anna, "/start game", chat) == await answers(
            friends, anna, "/start", chat
        )


async def test_a_language_is_found_among_other_words(friends):
    anna = friends.anna
    for text in ("in English", "en-US", "на английском", "английский язык"):
        assert "You now read in English" in await answers(friends, anna, f"/language {text}", anna.private)
    assert "по-русски" in await answers(friends, anna, "/lang на русском", anna.private)
    assert "не знаю" in await answers(friends, anna, "/language русский или english", anna.private)
