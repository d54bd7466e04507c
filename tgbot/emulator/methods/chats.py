"""Chats, their members and pins, and files."""

from ..errors import Json, bad_request
from ..members import member_json
from ..model import Account, Chat
from ..params import Params
from ..world import TelegramState
from .access import find_chat
from .editing import find_message

MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024
_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_chat(world: TelegramState, params: Params) -> Json:
    chat = find_chat(world, params, writing=False)
    info = chat.to_json() | {"accent_color_id": 0, "max_reaction_count": 11}
    info["accepted_gift_types"] = dict.fromkeys(_GIFT_TYPES, False)
    if chat.pinned:
        info["pinned_message"] = chat.pinned[-1].to_json()
    return info


def get_chat_member(world: TelegramState, params: Params) -> Json:
    chat, account = find_chat(world, params, writing=False), _account(world, params)
    if chat.hides_members and not (
        account is world.bot or chat.is_admin(world.bot) or chat.is_admin(account)
    ):
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return member_json(chat, account)


def get_chat_member_count(world: TelegramState, params: Params) -> int:
    chat = find_chat(world, params, writing=False)
    return sum(chat.has(world.accounts[member]) for member in chat.members)


def get_chat_administrators(world: TelegramState, params: Params) -> list[Json]:
    chat = find_chat(world, params, writing=False)
    if chat.is_private:
        raise bad_request("there are no administrators in the private chat")
    accounts = (world.accounts[member] for member in chat.members)
    return [member_json(chat, account) for account in accounts if chat.is_admin(account)]


def leave_chat(world: TelegramState, params: Params) -> bool:
    chat = find_chat(world, params)
    if chat.is_private:
        raise bad_request("chat member status can't be changed in private chats")
    world.set_status(chat, world.bot, "left", world.bot)
    return True


def pin_chat_message(world: TelegramState, params: Params) -> bool:
    chat = _chat_for_pins(world, params)
    message = find_message(world, params, "pin")
    if message not in chat.pinned:
        chat.pinned.append(message)
    world.changed(chat)
    return True


def unpin_chat_message(world: TelegramState, params: Params) -> bool:
    chat = _chat_for_pins(world, params)
    if params.number("message_id"):
        message = find_message(world, params, "unpin")
        chat.pinned = [pinned for pinned in chat.pinned if pinned is not message]
    elif chat.pinned:
        chat.pinned.pop()
    else:
        raise bad_request("message to unpin not found")
    world.changed(chat)
    return True


def get_file(world: TelegramState, params: Params) -> Json:
    file = world.files.get(params.text("file_id"))
    if file is None:
        raise bad_request("invalid file_id")
    if world.local_files:
        path = world.local_files.absolute() / world.token / f"{file.kind}s" / file.id
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        return {**file.identity(), "file_path": str(path)}
    if len(file.content) > MAX_DOWNLOAD_BYTES:
        raise bad_request("file is too big")
    return {**file.identity(), "file_path": f"{file.kind}s/{file.id}"}


def get_user_profile_photos(world: TelegramState, params: Params) -> Json:
    avatar = _account(world, params).avatar
    photos = [avatar.to_json()] if avatar else []
    return {"total_count": len(photos), "photos": photos}


def _account(world: TelegramState, params: Params) -> Account:
    account = world.accounts.get(params.number("user_id"))
    if account is None:
        raise bad_request("user not found")
    return account


def _chat_for_pins(world: TelegramState, params: Params) -> Chat:
    chat = find_chat(world, params)
    if "pin" in chat.denied or not (chat.is_private or chat.is_admin(world.bot)):
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat
