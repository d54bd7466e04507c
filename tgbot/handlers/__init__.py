"""What the bot does with a tap or a message."""

from aiogram import Router

from tgbot.handlers.chats import help, languages, leaving, membership, messages, private_menus
from tgbot.handlers.chats.command_menus import describe
from tgbot.handlers.common import door, lookup
from tgbot.handlers.game import play, stats, status
from tgbot.handlers.lobby import lobby, portraits, start, text_input
from tgbot.handlers.master import desk, seat
from tgbot.handlers.settings import beginning, pack_upload, packs, pages, voting

__all__ = ["describe", "router"]


def router() -> Router:
    root = Router()
    root.message.outer_middleware(languages.find_language)
    root.callback_query.outer_middleware(languages.find_language)
    messages.register(root)
    root.callback_query.outer_middleware(door.check_taps)
    root.include_routers(
        play.router(), status.router(), stats.router(), _outside_phases(), play.last_resort()
    )
    return root


def _outside_phases() -> Router:
    """It ends with whatever else is said in a private chat, so it goes after every router of commands."""
    outside = Router()
    outside.message.middleware(lookup.explain_refusals)
    outside.callback_query.middleware(lookup.explain_refusals)
    for part in (
        membership,
        private_menus,
        start,
        lobby,
        beginning,
        pages,
        voting,
        leaving,
        help,
        languages,
        packs,
        pack_upload,
        seat,
        desk,
        portraits,
        text_input,
    ):
        part.register(outside)
    return outside
