"""What the bot does with a tap or a message."""

from aiogram import Router

from tgbot.handlers import asking, front, play
from tgbot.handlers.front import describe

__all__ = ["describe", "router"]


def router() -> Router:
    root = Router()
    root.include_routers(play.router(), asking.router(), front.router(), play.last_resort())
    return root
