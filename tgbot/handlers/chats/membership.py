"""What Telegram tells of chats and their members: who came and went, a new id, a new title."""

from aiogram import Bot, F, Router
from aiogram.types import ChatMember, ChatMemberRestricted, ChatMemberUpdated, Message

from engine.campaigns.service.campaigns import Campaigns
from tgbot.context import HandlerContext
from tgbot.handlers.chats import command_menus
from tgbot.handlers.common import door, lookup
from tgbot.outbound.roll_call import is_in
from tgbot.views.common import greetings


def register(router: Router) -> None:
    router.my_chat_member.register(blocked_or_not, F.chat.type == "private")
    router.my_chat_member.register(bot_moved, F.chat.type.in_({"group", "supergroup"}))
    router.chat_member.register(member_moved)
    router.message.register(members_added, F.chat.type == "supergroup", F.new_chat_members)
    router.message.register(member_left, F.left_chat_member)
    router.message.register(migrated, F.migrate_to_chat_id | F.migrate_from_chat_id)
    router.message.register(renamed, F.new_chat_title)


async def blocked_or_not(event: ChatMemberUpdated, context: HandlerContext) -> None:
    blocked = not is_in(event.new_chat_member)
    await context.run(context.campaigns.people.set_blocked, event.chat.id, blocked)


async def bot_moved(event: ChatMemberUpdated, context: HandlerContext) -> None:
    """A bot that may not write is as good as kicked: the players would see no boards."""
    chats, chat = context.campaigns.chats, event.chat
    speaks = _speaks(event.new_chat_member)
    if speaks == _speaks(event.old_chat_member):
        return
    await context.run(chats.added if speaks else chats.kicked, chat.id)
    if speaks and chat.type == "group" and not is_in(event.old_chat_member):
        await _greet(context, Message(message_id=0, date=event.date, chat=chat))


async def members_added(message: Message, context: HandlerContext, bot: Bot) -> None:
    """To `bot_moved`, a group that becomes a supergroup looks just like a new one. It has no such line."""
    if any(user.id == bot.id for user in message.new_chat_members or ()):
        await _greet(context, message)


async def _greet(context: HandlerContext, message: Message) -> None:
    if await context.run(context.campaigns.in_chat, message.chat.id) is None:
        await context.learn_language()
        await context.reply(message, greetings.in_group(context.for_everyone().texts))


async def member_moved(event: ChatMemberUpdated, context: HandlerContext) -> None:
    """Only a bot with admin rights hears this. A large group sends no service message instead."""
    if not is_in(event.new_chat_member):
        await context.run(_see_out, context.campaigns, event.chat.id, event.new_chat_member.user.id)


async def member_left(message: Message, context: HandlerContext) -> None:
    if user := message.left_chat_member:
        await context.run(_see_out, context.campaigns, message.chat.id, user.id)


def _see_out(campaigns: Campaigns, chat_id: int, player: int) -> None:
    campaigns.chats.member_left(chat_id, player)
    campaigns.marks.drop(door.seen_in(chat_id, player))
    if campaigns.finished_of(player, last=1):
        campaigns.marks.put(door.gone_from(chat_id, player), door.GONE_SECONDS)


async def migrated(message: Message, context: HandlerContext, bot: Bot) -> None:
    old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
    await context.run(context.campaigns.chats.migrated, old, new)
    if await context.run(context.campaigns.languages.of_chat, new):
        await command_menus.update(context, bot, [new])


async def renamed(message: Message, context: HandlerContext) -> None:
    title = lookup.title(message.new_chat_title)
    await context.run(context.campaigns.chats.renamed, message.chat.id, title)


def _speaks(member: ChatMember) -> bool:
    return is_in(member) and (not isinstance(member, ChatMemberRestricted) or member.can_send_messages)
