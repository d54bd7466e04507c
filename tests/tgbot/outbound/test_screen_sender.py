import io
import threading

import pytest
from PIL import Image

from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.screen import Attachment, InlineButton, Screen

READY = [[InlineButton("Готово", "1r", "success")]]


def report(paragraphs):
    return "\n\n".join(f"<b>{n}</b> " + "ночь " * 199 + "конец" for n in range(paragraphs))


def picture(drawn=None):
    def draw():
        if drawn is not None:
            drawn.append(threading.current_thread())
        buffer = io.BytesIO()
        Image.new("RGB", (8, 8)).save(buffer, "PNG")
        return buffer.getvalue()

    return Attachment("photo", "house", "house.png", draw)


def shape(group):
    return [(message.text.count("конец"), len(message.buttons)) for message in group.messages]


async def test_a_long_report_comes_in_parts_with_one_sound_and_the_buttons_on_the_last(tg, sender, group):
    await sender.send(Address(group.id), Screen(report(6), READY))
    assert shape(group) == [(4, 0), (2, 1)]
    assert (tg.loud_messages(group), tg.refusals) == (1, [])


async def test_an_edit_grows_into_a_second_message_and_shrinks_back(tg, sender, group):
    to = Address(group.id)
    ids = await sender.send(to, Screen(report(3), READY))
    for paragraphs, expected in [(6, [(4, 0), (2, 1)]), (7, [(4, 0), (3, 1)]), (1, [(1, 1)])]:
        ids = await sender.edit(to, ids, Screen(report(paragraphs), READY))
        assert shape(group) == expected
    assert (tg.loud_messages(group), tg.refusals) == (1, [])


async def test_an_edit_that_changes_nothing_is_not_sent(tg, sender, group):
    ids = await sender.send(Address(group.id), Screen("День", READY))
    await sender.edit(Address(group.id), ids, Screen("День", READY))
    assert tg.counts["editMessageText"] == 0


async def test_an_edit_whose_answer_was_lost_is_not_taken_for_unsent(tg, sender, group):
    to = Address(group.id)
    ids = await sender.send(to, Screen("День"))
    tg.faults.drop_answer("edit")
    with pytest.raises(ApiCallError):
        await sender.edit(to, ids, Screen("Вечер"))
    await sender.edit(to, ids, Screen("День"))
    assert group.messages[0].text == "День"


async def test_a_picture_is_drawn_once_off_the_loop_and_then_sent_by_its_id(sender, group):
    drawn = []
    for _ in range(2):
        await sender.send(Address(group.id), Screen("Дом", attachment=picture(drawn)))
    assert [(bool(m.photo), m.text) for m in group.messages] == [(True, "Дом")] * 2
    assert len(drawn) == 1 and drawn[0] is not threading.current_thread()


async def test_a_picture_whose_id_is_no_longer_known_is_uploaded_again(tg, sender, group):
    drawn = []
    await sender.send(Address(group.id), Screen("Дом", attachment=picture(drawn)))
    tg.faults.error(
        "sendPhoto", code=400, description="Bad Request: wrong file identifier/HTTP URL specified"
    )
    await sender.send(Address(group.id), Screen("Дом", attachment=picture(drawn)))
    assert len(drawn) == 2 and group.messages[-1].photo


async def test_a_caption_too_long_for_a_picture_follows_it(tg, sender, group):
    await sender.send(Address(group.id), Screen(report(2), READY, picture()))
    assert shape(group) == [(0, 0), (2, 1)] and group.messages[0].photo
    assert tg.refusals == []


@pytest.mark.parametrize("trouble", ["no rights", "long caption", "cannot be drawn"])
async def test_a_picture_that_cannot_go_goes_as_text(tg, sender, group, trouble):
    attachment = picture()
    if trouble == "no rights":
        group.deny("photo")
    elif trouble == "long caption":
        tg.faults.error("sendPhoto", code=400, description="Bad Request: message caption is too long")
    else:
        attachment = Attachment("photo", "torn", "torn.png", lambda: 1 / 0)
    await sender.send(Address(group.id), Screen("Дом", READY, attachment))
    assert [(m.photo, m.text, len(m.buttons)) for m in group.messages] == [(None, "Дом", 1)]


async def test_broken_markup_is_logged_and_the_words_get_through(sender, group, caplog):
    await sender.send(Address(group.id), Screen("<b>Аня &amp; 1 < 2", READY))
    assert [(m.text, len(m.buttons)) for m in group.messages] == [("Аня & 1 < 2", 1)]
    assert "can't parse entities" in caplog.text


@pytest.mark.parametrize(
    "keyboard", [[[InlineButton("Да", "x" * 65)]], [[InlineButton("Да" * 99, "x" * 60)] * 8] * 12]
)
async def test_refused_buttons_are_logged_and_the_words_get_through(sender, group, caplog, keyboard):
    await sender.send(Address(group.id), Screen("День", keyboard))
    assert [m.text for m in group.messages] == ["День"]
    assert "without buttons" in caplog.text


@pytest.mark.parametrize("description", ["message is too long", "MESSAGE_TOO_LONG"])
async def test_a_text_that_telegram_still_finds_too_long_is_cut_again(tg, sender, group, description):
    tg.faults.error("send", code=400, description=f"Bad Request: {description}")
    await sender.send(Address(group.id), Screen(report(4), READY))
    assert shape(group) == [(2, 0), (2, 1)]


@pytest.mark.parametrize("mishap", ["close_topic", "delete_topic"])
async def test_a_post_goes_to_its_topic_or_else_to_general(tg, sender, anna, mishap):
    forum = tg.group("Форум", [anna], forum=True)
    to = Address(forum.id, forum.topic("Игра"))
    await sender.send(to, Screen("Утро"))
    assert forum.messages[-1].thread == to.thread_id
    getattr(forum, mishap)(to.thread_id)
    await sender.send(to, Screen("Вечер"))
    assert (forum.messages[-1].text, forum.messages[-1].thread) == ("Вечер", None)


async def test_a_429_silences_that_chat_alone(tg, sender, anna, group):
    other = tg.group("Чердак", [anna])
    tg.faults.flood("send", group, retry_after=30)
    for _ in range(2):
        with pytest.raises(ApiCallError) as refused:
            await sender.send(Address(group.id), Screen("День"))
        assert refused.value.failure is ApiFailure.FLOOD and 0 < refused.value.wait <= 30
    await sender.send(Address(other.id), Screen("День"))
    assert [(call.chat_id, call.status) for call in tg.calls] == [(group.id, 429), (other.id, 200)]


async def test_removing_a_message_that_is_already_gone_is_no_error(tg, sender, group):
    (message_id,) = await sender.send(Address(group.id), Screen("День"))
    tg.delete(group.messages[0])
    await sender.delete(Address(group.id), message_id)
    assert [call.error for call in tg.refusals] == ["Bad Request: message to delete not found"]


async def test_an_edit_that_telegram_finds_unchanged_has_succeeded(tg, sender, group):
    ids = await sender.send(Address(group.id), Screen("<b>День</b>"))
    assert await sender.edit(Address(group.id), ids, Screen("<strong>День</strong>")) == ids
    assert ["not modified" in call.error for call in tg.refusals] == [True]


async def test_a_screen_with_no_words_is_not_sent(tg, sender, group):
    assert await sender.send(Address(group.id), Screen("<b> </b>\n")) == []
    assert not tg.calls
