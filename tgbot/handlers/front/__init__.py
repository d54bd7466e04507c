"""Handlers for everything outside the game's phases."""

from aiogram import Router

from tgbot.handlers.front import (
    context,
    entrance,
    guidance,
    leaving,
    membership,
    opening,
    portraits,
    prompting,
    settings,
    voting,
)
from tgbot.handlers.front.menus import describe

__all__ = ["describe", "router"]


def router() -> Router:
    """It ends with whatever else is said in a private chat, so it goes after every router of commands."""
    front = Router(name="front")
    front.message.middleware(context.explain_refusals)
    front.callback_query.middleware(context.explain_refusals)
    for part in (membership, entrance, opening, settings, voting, leaving, guidance, portraits, prompting):
        part.register(front)
    return front
