"""Edits and deletions, of ordinary and ephemeral messages alike."""

from collections.abc import Callable

from ..errors import Json, bad_request
from ..files import File
from ..formatting import Formatted, utf16_length
from ..keyboards import parse_keyboard
from ..model import Message
from ..params import Params
from ..world import TelegramState
from .access import MAX_CAPTION, check_right, find_chat, read_caption, read_file, read_text

DELETE_SECONDS = 48 * 3600
EXPIRED = "UNDOCUMENTED_ERROR"  # the real wording is unknown, so a bot must not count on any
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)

Change = Callable[[TelegramState, Params, Message], tuple[Formatted, File | None]]


def new_text(world: TelegramState, params: Params, message: Message) -> tuple[Formatted, File | None]:
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return read_text(params, "MESSAGE_TOO_LONG"), None


def new_caption(world: TelegramState, params: Params, message: Message) -> tuple[Formatted, File | None]:
    if not message.file:
        raise bad_request("there is no caption in the message to edit")
    return read_caption(params), message.file


def new_media(world: TelegramState, params: Params, message: Message) -> tuple[Formatted, File | None]:
    media = Params(params.mapping("media"))
    kind = media.text("type")
    if kind not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: the emulator knows only photos and documents")
    check_right(message.chat, kind)
    return read_caption(media), read_file(world, params, kind, media.get("media"))


def same_content(world: TelegramState, params: Params, message: Message) -> tuple[Formatted, File | None]:
    return message.content, message.file


def edit(change: Change, world: TelegramState, params: Params) -> Json:
    message = find_message(world, params, "edit")
    if message.sender is not world.bot or message.service:
        raise bad_request("message can't be edited")
    _apply(change, world, params, message)
    return message.to_json()


def edit_ephemeral(change: Change, world: TelegramState, params: Params) -> bool:
    _apply(change, world, params, _find_ephemeral(world, params, "edit"))
    return True


def delete_message(world: TelegramState, params: Params) -> bool:
    message = find_message(world, params, "delete")
    allowed = message.sender is world.bot or message.chat.is_private or message.chat.is_admin(world.bot)
    if not allowed or world.clock() - message.date > DELETE_SECONDS:
        raise bad_request("message can't be deleted")
    world.delete(message)
    return True


def delete_ephemeral_message(world: TelegramState, params: Params) -> bool:
    world.delete(_find_ephemeral(world, params, "delete"))
    return True


def find_message(world: TelegramState, params: Params, verb: str) -> Message:
    message = find_chat(world, params).addressable.get(params.number("message_id"))
    if message is None or message.ephemeral:
        raise bad_request(f"message to {verb} not found")
    return message


def _find_ephemeral(world: TelegramState, params: Params, verb: str) -> Message:
    message = find_chat(world, params).addressable.get(-params.number("ephemeral_message_id"))
    if (
        message is None
        or message.receiver is None
        or message.receiver.id != params.number("receiver_user_id")
    ):
        raise bad_request(f"message to {verb} not found")
    if message.expired:
        raise bad_request(EXPIRED)
    return message


def _apply(change: Change, world: TelegramState, params: Params, message: Message) -> None:
    if "write" in message.chat.denied:
        raise bad_request("have no write access to the chat")
    content, file = change(world, params, message)
    if message.ephemeral and change is not same_content and utf16_length(content.text) > MAX_CAPTION:
        raise bad_request("MEDIA_CAPTION_TOO_LONG")
    keyboard = parse_keyboard(params.mapping("reply_markup"))
    world.flood.spend(message.chat.id, message.receiver.id if message.receiver else 0)
    if (content, file, keyboard) == (message.content, message.file, message.keyboard):
        raise bad_request(NOT_MODIFIED)
    message.content, message.file, message.keyboard = content, file, keyboard
    message.edit_date = None if message.ephemeral else world.clock()
    message.edits += 1
    world.changed(message.chat)
