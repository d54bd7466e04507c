"""What the page draws, as JSON. Texts go as plain text and entities, never as markup."""

import dataclasses

from ..errors import Json
from ..groups import Group
from ..model import Chat, Message
from ..users import User
from ..world import TelegramState

SHOWN_MESSAGES = 300

ReadMarks = dict[tuple[User, Chat], int]  # the key of the last message read


def snapshot(world: TelegramState, group: Group, players: list[User], marks: ReadMarks) -> Json:
    return {
        "version": world.version,
        "bot": {"name": world.bot.name, "username": world.bot.username, "about": world.description},
        "title": group.title,
        "group": _history(group),
        "players": [_player(world, group, player, marks) for player in players],
    }


def _player(world: TelegramState, group: Group, player: User, marks: ReadMarks) -> Json:
    chats = {"group": group, "private": player.private}
    return {
        "id": player.id,
        "name": player.name,
        "private": _history(player.private),
        "read": {name: marks.get((player, chat), 0) for name, chat in chats.items()},
        "commands": {name: world.command_menu(chat, player) for name, chat in chats.items()},
    }


def _history(chat: Chat) -> list[Json]:
    shown = (m for m in list(chat.history.values())[-SHOWN_MESSAGES:] if not m.service or _event(m))
    return [_message(message) for message in shown]


def _message(message: Message) -> Json:
    file = message.file
    return {
        "key": message.key,
        "sender": message.sender.id,
        "name": message.sender.name,
        "fromBot": message.sender.is_bot,
        "receiver": message.receiver and message.receiver.id,
        "date": message.date,
        "edits": message.edits,
        "text": message.text,
        "entities": message.entities,
        "keyboard": [[dataclasses.asdict(button) for button in row] for row in message.keyboard],
        "file": file
        and {"id": file.id, "kind": file.kind, "name": file.name, "size": [file.width, file.height]},
        "event": _event(message),
    }


def _event(message: Message) -> Json | None:
    if joined := message.service.get("new_chat_members"):
        return {"name": joined[0]["first_name"], "label": "demo-joined"}
    if left := message.service.get("left_chat_member"):
        return {"name": left["first_name"], "label": "demo-left"}
    return None
