"""The bot's own profile, and how it receives updates."""

import re

from ..errors import Json, bad_request, conflict
from ..formatting import utf16_length
from ..loopback import is_loopback_url
from ..params import Params
from ..webhook import WebhookSender
from ..world import TelegramState

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120
_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
_WIDE_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


def get_me(world: TelegramState, params: Params) -> Json:
    abilities = {"can_join_groups": True, "can_read_all_group_messages": not world.privacy_mode}
    return world.bot.to_json() | abilities


async def get_updates(world: TelegramState, params: Params) -> list[Json]:
    if world.webhook:
        raise conflict("can't use getUpdates method while webhook is active; use deleteWebhook first")
    _choose_updates(world, params)
    limit = min(max(params.number("limit", 100), 1), 100)
    return await world.updates.poll(params.number("offset"), limit, params.number("timeout"))


async def set_webhook(world: TelegramState, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if url and not is_loopback_url(url):
        raise bad_request("bad webhook: the emulator delivers only to an HTTP address on loopback")
    if not _SECRET.fullmatch(secret):
        raise bad_request("secret token contains unallowed characters")
    connections = min(max(params.number("max_connections", 40), 1), 100)
    _choose_updates(world, params)
    await delete_webhook(world, params)
    if url:
        world.webhook = WebhookSender(world.updates, world.line, world.clock, url, secret, connections)
    return True


async def delete_webhook(world: TelegramState, params: Params) -> bool:
    while webhook := world.webhook:  # another bot process may set one while this one closes
        world.webhook = None
        await webhook.close()
    if params.flag("drop_pending_updates"):
        world.updates.pending.clear()
    return True


def get_webhook_info(world: TelegramState, params: Params) -> Json:
    waiting = sum(map(world.updates.is_alive, world.updates.pending))
    info: Json = {"url": "", "has_custom_certificate": False, "pending_update_count": waiting}
    if webhook := world.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.max_connections}
        if webhook.last_error:
            info |= {"last_error_message": webhook.last_error, "last_error_date": webhook.last_error_date}
    return info


def set_my_commands(world: TelegramState, params: Params) -> bool:
    commands = params.array("commands")
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not isinstance(command, dict) or not _COMMAND.fullmatch(str(command.get("command", ""))):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= utf16_length(str(command.get("description", ""))) <= MAX_COMMAND_DESCRIPTION:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.commands[_scope(params)] = commands
    return True


def get_my_commands(world: TelegramState, params: Params) -> list[Json]:
    return world.commands.get(_scope(params), [])


def delete_my_commands(world: TelegramState, params: Params) -> bool:
    world.commands.pop(_scope(params), None)
    return True


def set_my_description(world: TelegramState, params: Params) -> bool:
    if utf16_length(params.text("description")) > MAX_DESCRIPTION:
        raise bad_request("BOT_DESC_INVALID")
    world.descriptions[params.text("language_code")] = params.text("description")
    return True


def set_my_short_description(world: TelegramState, params: Params) -> bool:
    if utf16_length(params.text("short_description")) > MAX_SHORT_DESCRIPTION:
        raise bad_request("BOT_SHARETEXT_INVALID")
    world.short_descriptions[params.text("language_code")] = params.text("short_description")
    return True


def _choose_updates(world: TelegramState, params: Params) -> None:
    if "allowed_updates" in params:
        world.updates.allowed = params.array("allowed_updates")


def _scope(params: Params) -> tuple[str, int, int, str]:
    scope = Params(params.mapping("scope"))
    kind = scope.text("type") or "default"
    if kind not in _WIDE_SCOPES + _CHAT_SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if kind in _CHAT_SCOPES and not scope.number("chat_id"):
        raise bad_request("chat_id is empty")
    return kind, scope.number("chat_id"), scope.number("user_id"), params.text("language_code")
