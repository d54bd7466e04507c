"""What most methods begin with: which chat, may the bot act there, and what does it want to say."""

from urllib.parse import unquote

from ..errors import bad_request, forbidden
from ..files import File
from ..formatting import Formatted, format_text, utf16_length
from ..model import Chat
from ..params import Params, Upload
from ..world import TelegramState

MAX_TEXT = 4096
MAX_CAPTION = 1024
_RIGHT_NAMES = {"text": "text messages", "photo": "photos", "document": "documents"}


def find_chat(world: TelegramState, params: Params, *, writing: bool = True) -> Chat:
    if not params.text("chat_id"):
        raise bad_request("chat_id is empty")
    chat_id = 0 if params.text("chat_id").startswith("@") else params.number("chat_id")
    if new_id := world.migrated.get(chat_id):
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=new_id)
    chat = world.chats.get(chat_id)
    if chat is None:
        raise bad_request("chat not found")
    if not chat.is_private:
        _check_group(world, chat)
    elif writing:
        _check_private(world, chat)
    return chat


def _check_private(world: TelegramState, chat: Chat) -> None:
    if chat.gone:
        raise forbidden("user is deactivated")
    if chat.status(world.bot) == "kicked":
        raise forbidden("bot was blocked by the user")
    if not chat.has(world.bot):
        raise forbidden("bot can't initiate conversation with a user")


def _check_group(world: TelegramState, chat: Chat) -> None:
    if chat.gone:
        raise forbidden("the group chat was deleted")
    if chat.status(world.bot) == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    if not chat.has(world.bot):
        raise forbidden(f"bot is not a member of the {chat.type} chat")


def check_right(chat: Chat, right: str) -> None:
    if "write" in chat.denied:
        raise bad_request("have no write access to the chat")
    if right in chat.denied:
        raise bad_request(f"not enough rights to send {_RIGHT_NAMES[right]} to the chat")


def read_text(params: Params, too_long: str) -> Formatted:
    content = format_text(params.text("text"), params.text("parse_mode"), params.array("entities"))
    if not content.text:
        raise bad_request("message text is empty")
    if utf16_length(content.text) > MAX_TEXT:
        raise bad_request(too_long)
    return content


def read_caption(params: Params) -> Formatted:
    content = format_text(params.text("caption"), params.text("parse_mode"), params.array("caption_entities"))
    if utf16_length(content.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return content


def read_file(world: TelegramState, params: Params, kind: str, value: object) -> File:
    """`value` is an upload, an `attach://` reference to one, or the id of a known file."""
    if isinstance(value, str) and value.startswith("attach://"):
        value = params.get(value.removeprefix("attach://"))
    if isinstance(value, Upload):
        return world.files.add(kind, value.content, unquote(value.name))
    if not value:
        raise bad_request(f"there is no {kind} in the request")
    file = world.files.get(str(value))
    if file is None:
        raise bad_request("wrong file identifier/HTTP URL specified")
    if file.kind != kind:
        raise bad_request(f"can't use file of type {file.kind.title()} as {kind.title()}")
    return file
