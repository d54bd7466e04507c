from functools import partial

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound
from aiogram.types import BufferedInputFile, InputMediaPhoto
from aiogram.types import InlineKeyboardButton as Key
from aiogram.types import InlineKeyboardMarkup as Markup

from tgbot.emulator import ActionError, Answer, Button

READY = Markup(inline_keyboard=[[Key(text="Готово", callback_data="ready", style="success")]])


def refused(reason):
    return pytest.raises(TelegramBadRequest, match=reason)


@pytest.fixture
async def board(bot, group):
    await bot.send_message(group.id, "<b>День 1</b>", reply_markup=READY)
    return group.messages[-1]


async def test_a_player_sees_text_markup_and_buttons(tg, anna, group, board):
    assert anna.sees(group) == [board]
    assert (board.text, board.html) == ("День 1", "<b>День 1</b>")
    assert board.buttons == [Button("Готово", data="ready", style="success")]
    assert tg.refusals == []


async def test_only_new_messages_with_sound_count_as_loud(tg, bot, group, board):
    await bot.send_message(group.id, "тихо", disable_notification=True)
    await bot.edit_message_text("День 2", chat_id=group.id, message_id=board.id)
    assert tg.loud_messages(group) == 1
    assert [call.new_message for call in tg.calls] == [True, True, False]


async def test_length_is_counted_in_utf16_units_after_parsing(tg, bot, group, picture):
    await bot.send_message(group.id, f"<b>{'🔥' * 2048}</b>")
    with refused("message is too long"):
        await bot.send_message(group.id, "🔥" * 2048 + "!")
    with refused("message text is empty"):
        await bot.send_message(group.id, "<b> </b>")
    with refused("message caption is too long"):
        await bot.send_photo(group.id, BufferedInputFile(picture(), "a.png"), caption="я" * 1025)
    assert [call.status for call in tg.refusals] == [400, 400, 400]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[Key(text="a", callback_data="я" * 33)]], "BUTTON_DATA_INVALID"),
        ([[Key(text="a", callback_data="")]], "BUTTON_DATA_INVALID"),
        ([[Key(text="a", callback_data="a")] * 9], "reply markup is too long"),
        ([[Key(text="a", callback_data="a")]] * 101, "reply markup is too long"),
        ([[Key(text="я" * 60, callback_data="a")]] * 90, "reply markup is too long"),
        ([[Key(text="a")]], "text buttons are unallowed"),
        ([[Key(text="a", callback_data="a", style="pink")]], "style"),
        ([[Key(text="a", url="nowhere")]], "BUTTON_URL_INVALID"),
    ],
)
async def test_a_keyboard_past_the_limits_is_refused(bot, group, rows, reason):
    with refused(reason):
        await bot.send_message(group.id, "текст", reply_markup=Markup(inline_keyboard=rows))


async def test_an_edit_must_change_something_and_drops_an_unrepeated_keyboard(bot, group, board):
    where = {"chat_id": group.id, "message_id": board.id}
    with refused("message is not modified"):
        await bot.edit_message_text("<strong>День 1</strong>\n", reply_markup=READY, **where)
    with refused("MESSAGE_TOO_LONG"):
        await bot.edit_message_text("я" * 4097, **where)
    await bot.edit_message_text("День 2", **where)
    assert (board.text, board.buttons, board.edits) == ("День 2", [], 1)


async def test_a_deleted_or_foreign_message_cannot_be_edited(tg, bot, anna, group, board):
    tg.delete(board)
    with refused("message to edit not found"):
        await bot.edit_message_reply_markup(chat_id=group.id, message_id=board.id)
    with refused("message to delete not found"):
        await bot.delete_message(group.id, board.id)
    with refused("message can't be edited"):
        await bot.edit_message_text("моё", chat_id=group.id, message_id=anna.say(group, "привет").id)


async def test_a_message_can_be_deleted_for_two_days(bot, group, board, clock):
    clock.now += 48 * 3600 + 1
    with refused("message can't be deleted"):
        await bot.delete_message(group.id, board.id)
    await bot.delete_message(group.id, (await bot.send_message(group.id, "свежее")).message_id)
    assert group.messages == [board]


async def test_a_photo_is_measured_reused_replaced_and_downloaded(bot, group, picture):
    sent = await bot.send_photo(group.id, BufferedInputFile(picture(), "a.png"), caption="Дом")
    where = {"chat_id": group.id, "message_id": sent.message_id}
    assert (sent.photo[-1].width, sent.photo[-1].height) == (64, 48)
    assert (await bot.download(sent.photo[-1])).read() == picture()
    assert (await bot.send_photo(group.id, sent.photo[-1].file_id)).photo == sent.photo
    with refused("there is no text in the message to edit"):
        await bot.edit_message_text("текст", **where)
    assert (await bot.edit_message_caption(caption="Двор", **where)).caption == "Двор"
    media = InputMediaPhoto(media=BufferedInputFile(picture(10, 10), "b.png"), caption="<i>Ночь</i>")
    await bot.edit_message_media(media, **where)
    assert (group.messages[0].photo.width, group.messages[0].text) == (10, "Ночь")


async def test_a_bad_photo_is_refused(bot, group, picture):
    with refused("PHOTO_INVALID_DIMENSIONS"):
        await bot.send_photo(group.id, BufferedInputFile(picture(9500, 501), "a.png"))
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(group.id, BufferedInputFile(b"not a picture", "a.png"))
    with refused("wrong file identifier"):
        await bot.send_photo(group.id, "unknown")


async def test_a_document_keeps_its_russian_name(bot, group):
    await bot.send_document(group.id, BufferedInputFile(b"<p>", "Хроника.html"))
    assert (group.messages[0].document.name, group.messages[0].document.content) == ("Хроника.html", b"<p>")


async def test_a_tap_is_answered_once_briefly_and_in_time(bot, anna, board, clock):
    tap, late = anna.press(board, "Готово"), anna.press(board, "Готово")
    with refused("MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(tap.id, "я" * 201)
    with refused("URL_INVALID"):
        await bot.answer_callback_query(tap.id, url="t.me/shelter_bot?start=" + "a" * 65)
    await bot.answer_callback_query(tap.id, "Принято", show_alert=True)
    assert await tap.wait() == Answer("Принято", alert=True)
    with refused("query is too old"):
        await bot.answer_callback_query(tap.id)
    clock.now += 16
    with refused("query is too old"):
        await bot.answer_callback_query(late.id)


async def test_an_ephemeral_message_is_for_the_tapper_alone(bot, anna, boris, group, board):
    invitation = {"receiver_user_id": anna.id, "callback_query_id": anna.press(board, "Готово").id}
    sent = await bot.send_message(
        group.id, "Меню", reply_markup=READY, ephemeral_message_parameters=invitation
    )
    assert sent.message_id == 0
    menu = anna.sees(group)[-1]
    assert boris.sees(group) == [board]
    with pytest.raises(ActionError):
        boris.press(menu, "Готово")
    where = {"chat_id": group.id, "ephemeral_message_id": sent.ephemeral_message_id}
    with refused("message to edit not found"):
        await bot.edit_ephemeral_message_text(text="Чужое", receiver_user_id=boris.id, **where)
    await bot.edit_ephemeral_message_text(text="Верстак", receiver_user_id=anna.id, **where)
    assert menu.text == "Верстак"
    await bot.delete_ephemeral_message(receiver_user_id=anna.id, **where)
    assert anna.sees(group) == [board]


async def test_an_ephemeral_message_needs_a_fresh_tap_or_admin_rights(
    tg, bot, anna, boris, group, board, clock
):
    async def whisper(user):
        parameters = {"receiver_user_id": user.id, "callback_query_id": tap.id}
        await bot.send_message(group.id, "Меню", ephemeral_message_parameters=parameters)

    tap = anna.press(board, "Готово")
    with refused("BOT_NOT_ADMIN"):
        await whisper(boris)
    clock.now += 16
    with refused("BOT_NOT_ADMIN"):
        await whisper(anna)
    group.promote(tg.bot)
    await whisper(anna)
    tg.refuse_ephemerals = True
    with refused("BOT_NOT_ADMIN"):
        await whisper(anna)


@pytest.fixture
def open_menu(bot, anna, group, board):
    async def send():
        invitation = {"receiver_user_id": anna.id, "callback_query_id": anna.press(board, "Готово").id}
        sent = await bot.send_message(group.id, "Меню", ephemeral_message_parameters=invitation)
        number = sent.ephemeral_message_id or 1
        return partial(
            bot.edit_ephemeral_message_text,
            chat_id=group.id,
            receiver_user_id=anna.id,
            ephemeral_message_id=number,
        )

    return send


async def test_an_ephemeral_edit_is_short_undated_and_refused_after_expiry(tg, anna, group, board, open_menu):
    edit = await open_menu()
    menu = anna.sees(group)[-1]
    await edit(text="я" * 1024)
    assert "edit_date" not in menu.to_json()
    with refused("MEDIA_CAPTION_TOO_LONG"):
        await edit(text="я" * 1025)
    tg.expire(menu)
    with refused("UNDOCUMENTED_ERROR"):
        await edit(text="Верстак")
    assert anna.sees(group) == [board]


async def test_an_old_client_shows_no_ephemeral_message_and_the_bot_is_not_told(
    anna, group, board, open_menu
):
    anna.shows_ephemerals = False
    edit = await open_menu()
    assert await edit(text="Верстак")
    assert anna.sees(group) == [board]


async def test_an_old_server_posts_an_ephemeral_message_to_everyone(tg, boris, group, open_menu):
    tg.knows_ephemerals = False
    edit = await open_menu()
    assert (boris.sees(group)[-1].text, tg.calls[-1].new_message) == ("Меню", True)
    with pytest.raises(TelegramNotFound):
        await edit(text="Верстак")
