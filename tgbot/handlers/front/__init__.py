"""Handlers for everything outside the game's phases."""

from aiogram import Router

from tgbot.handlers.front import context, opening
from tgbot.handlers.front.menus import describe

__all__ = ["describe", "router"]


def router() -> Router:
    front = Router(name="front")
    front.message.middleware(context.explain_refusals)
    front.callback_query.middleware(context.explain_refusals)
    opening.register(front)
    return front
