"""From our addresses and screens to the Bot API's methods."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from aiogram import methods
from aiogram.types import (
    EphemeralMessageParameters,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)

from tgbot.screen import InlineButton

Keyboard = Sequence[Sequence[InlineButton]]

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True, slots=True)
class Address:
    """With a `receiver`, a message is ephemeral: for that member of a group alone, after their tap."""

    chat_id: int
    thread_id: int | None = None
    receiver: int = 0
    query_id: str | None = field(default=None, compare=False)
    reply_to: int | None = field(default=None, compare=False)


def send_text(to: Address, text: str, keyboard: Keyboard, silent: bool) -> methods.SendMessage:
    return methods.SendMessage(text=text, link_preview_options=_NO_PREVIEW, **_new(to, keyboard, silent))


def send_file(
    to: Address, kind: str, file: InputFile | str, caption: str, keyboard: Keyboard, silent: bool
) -> methods.TelegramMethod[Message]:
    if kind == "photo":
        return methods.SendPhoto(photo=file, caption=caption or None, **_new(to, keyboard, silent))
    return methods.SendDocument(document=file, caption=caption or None, **_new(to, keyboard, silent))


def edit_text(to: Address, message_id: int, text: str, keyboard: Keyboard) -> methods.TelegramMethod[Any]:
    method = methods.EditEphemeralMessageText if to.receiver else methods.EditMessageText
    return method(
        text=text,
        parse_mode="HTML",
        link_preview_options=_NO_PREVIEW,
        reply_markup=_markup(keyboard),
        **_existing(to, message_id),
    )


def delete(to: Address, message_id: int) -> methods.TelegramMethod[bool]:
    method = methods.DeleteEphemeralMessage if to.receiver else methods.DeleteMessage
    return method(**_existing(to, message_id))


def topic(message: object) -> int | None:
    """A chain of replies has a thread id too, but only a forum's topic takes one."""
    return message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None


def answering(message: Message) -> Address:
    """Under a channel's post, and in any other chain of replies, only a reply is seen."""
    in_chain = message.message_thread_id and not message.is_topic_message
    return Address(message.chat.id, topic(message), reply_to=message.message_id if in_chain else None)


def message_id(message: Message) -> int:
    return message.ephemeral_message_id or message.message_id


def file_id(message: Message) -> str | None:
    file = message.photo[-1] if message.photo else message.document
    return file.file_id if file else None


def _new(to: Address, keyboard: Keyboard, silent: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "chat_id": to.chat_id,
        "message_thread_id": to.thread_id,
        "parse_mode": "HTML",
        "reply_markup": _markup(keyboard),
        "disable_notification": silent or None,
    }
    if to.reply_to:
        fields["reply_parameters"] = ReplyParameters(message_id=to.reply_to, allow_sending_without_reply=True)
    if to.receiver:
        fields["ephemeral_message_parameters"] = EphemeralMessageParameters(
            receiver_user_id=to.receiver, callback_query_id=to.query_id
        )
    return fields


def _existing(to: Address, message_id: int) -> dict[str, Any]:
    if to.receiver:
        return {"chat_id": to.chat_id, "receiver_user_id": to.receiver, "ephemeral_message_id": message_id}
    return {"chat_id": to.chat_id, "message_id": message_id}


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in keyboard if row]
    return InlineKeyboardMarkup(inline_keyboard=rows) if rows else None


def _button(button: InlineButton) -> InlineKeyboardButton:
    return InlineKeyboardButton(
        text=button.text, callback_data=button.data or None, url=button.url or None, style=button.style
    )
