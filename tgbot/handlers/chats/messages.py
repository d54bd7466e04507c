"""Every message on its way to the handlers: what counts as a command, edits, forwards and albums.

Handlers see a command only as "/name arguments". docs/updates.md has the table of decisions.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Router
from aiogram.types import Message, TelegramObject

from engine.campaigns.service.marks import Subject
from engine.rules.state.moves import Refusal
from tgbot.context import HandlerContext
from tgbot.handlers.chats import arguments
from tgbot.handlers.chats.command_menus import IN_GROUPS, IN_PRIVATE
from tgbot.handlers.common import door, uploads
from tgbot.handlers.common.taps import texts_at, texts_of
from tgbot.outbound.calls import answering
from tgbot.screen import InlineButton, Screen
from tgbot.text import commands, words
from tgbot.text.commands import TypedCommand

Handle = Callable[[Message], Awaitable[Any]]

KNOWN = frozenset((*IN_GROUPS, *IN_PRIVATE, "start", "cancel"))
# An edit counts if it is made within the hour. It may then wait a day at Telegram.
EDIT_SECONDS, OLDEST_SECONDS = 3600, 25 * 3600
MARK_SECONDS = 2 * OLDEST_SECONDS


def register(root: Router) -> None:
    async def edited(message: Message, **data: Any) -> None:
        sent, context = message.date.timestamp(), data["context"]
        in_time = message.edit_date and message.edit_date - sent <= EDIT_SECONDS
        if in_time and context.campaigns.now() - sent <= OLDEST_SECONDS:
            await root.propagate_event("message", message, **data | {"edited": True})

    root.message.outer_middleware(_sort)
    root.edited_message.register(edited)


async def _sort(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    message: TelegramObject,
    data: dict[str, Any],
) -> None:
    assert isinstance(message, Message)
    context: HandlerContext = data["context"]
    private, edited = message.chat.type == "private", data.get("edited", False)

    def handle(message: Message) -> Awaitable[Any]:
        return handler(message, data)

    command = commands.read(message.text or message.caption or "", KNOWN, context.username, private)
    quoted = message.forward_origin or message.via_bot
    if private and uploads.is_pack(message):
        # Whatever its caption, and each piece of an album.
        if not edited:
            await handle(message.model_copy(update={"caption": None}))
    elif command and not quoted and command.name in KNOWN and (private or command.name != "cancel"):
        await _obey(context, handle, message, command, edited)
    elif message.text and (commands.has_slash(message.text, KNOWN) if private else _asks(command, message)):
        await _turn_down(context, message, unknown=_asks(command, message))
    elif private:
        # A caption is kept for a master's picture, unless a handler could take it for a command.
        caption = None if (message.caption or "").lstrip().startswith("/") else message.caption
        await _take_answer(context, handle, message.model_copy(update={"caption": caption}), edited)
    elif not (message.text or message.caption or edited):
        await handle(message)


def _asks(command: TypedCommand | None, message: Message) -> bool:
    """In a group, an unknown command is for some other bot unless it names this one."""
    meant = command is not None and (command.addressed or message.chat.type == "private")
    return meant and not (message.forward_origin or message.via_bot)


async def _obey(
    context: HandlerContext, handle: Handle, message: Message, command: TypedCommand, edited: bool
) -> None:
    service, private = context.campaigns, message.chat.type == "private"
    tried = _about(message, "tried", command.name, commands.in_latin_layout(command.args))
    # A setting that is corrected is another setting.
    done = tried if command.name == "settings" else _about(message, "done", command.name)
    if edited and await context.run(service.marks.has, tried):
        return
    refused = False
    if edited and await context.run(service.marks.has, done):
        await _say(context, message, "hello-edit-done")
    elif not await arguments.let_through(context, message, command):
        refused = True
    else:
        await door.before_command(context, message, command.name)
        text = message.model_copy(update={"text": str(command), "caption": None})
        refused = isinstance(await handle(text), Refusal)
        if (
            not context.take_answered(message)
            and not private
            and not (command.name == "start" and command.args)
        ):
            await _point_to_the_board(context, message)

    def note() -> None:
        for subject in {tried} if refused else {tried, done}:
            service.marks.put(subject, MARK_SECONDS)
        # A link may have put a new question.
        if private and command.name != "start":
            service.people.set_asking(message.chat.id, None)

    await context.run(note)


async def _point_to_the_board(context: HandlerContext, message: Message) -> None:
    """The board was the answer, and it is not where the person is looking."""
    campaign, here = await context.run(context.campaigns.in_chat, message.chat.id), answering(message)
    if campaign is None or (here.thread_id == campaign.thread_id and not _may_be_comment(message)):
        return
    texts = texts_of(context, campaign)
    link = f"https://t.me/c/{str(campaign.chat_id).removeprefix('-100')}/{campaign.thread_id or 1}"
    if message.chat.is_forum:
        button = InlineButton(texts.plain("hello-other-topic.open"), url=link)
        await context.reply(message, Screen(texts.html("hello-other-topic"), [[button]]))
    else:
        await context.reply(message, Screen(texts.html("hello-main-chat")))


def _may_be_comment(message: Message) -> bool:
    """A reply to a comment does not say where its chain began."""
    parent = message.reply_to_message
    if parent is None or message.chat.is_forum:
        return False
    return bool(parent.is_automatic_forward) or message.message_thread_id not in (None, parent.message_id)


async def _turn_down(context: HandlerContext, message: Message, unknown: bool) -> None:
    people, keys = context.campaigns.people, ["hello-unknown-command" if unknown else "hello-stray-command"]
    if message.chat.type == "private" and (await context.run(people.profile, message.chat.id)).asking:
        await context.run(people.set_asking, message.chat.id, None)
        keys.append("prompt-dropped")
    await _say(context, message, *keys)


async def _take_answer(context: HandlerContext, handle: Handle, message: Message, edited: bool) -> None:
    """Of an album only the first piece counts. An edit counts if it mends an answer to the open question."""
    marks = context.campaigns.marks
    album = ("album", message.chat.id, message.media_group_id or "")
    if (edited and not message.text) or (message.media_group_id and await context.run(marks.has, album)):
        return
    asked_at = await context.run(context.campaigns.people.asked_at, message.chat.id)
    answer = _about(message, "answer", str(asked_at))
    if edited and not await context.run(marks.has, answer):
        await _say(context, message, "hello-edit-late")
        return
    if isinstance(await handle(message), Refusal) and message.text:
        await context.run(marks.put, answer, MARK_SECONDS)
    if message.media_group_id:
        await context.run(marks.put, album, MARK_SECONDS)


def _about(message: Message, *what: str) -> Subject:
    return message.chat.id, message.message_id, *what


async def _say(context: HandlerContext, message: Message, *keys: str) -> None:
    texts = await texts_at(context, message)
    await context.reply(message, Screen(words.paragraphs(*map(texts.html, keys))))
