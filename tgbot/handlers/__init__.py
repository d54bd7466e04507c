"""What the bot does with a tap or a message."""

from aiogram import Router

from tgbot.handlers import asking, front, play, stats
from tgbot.handlers.front import describe

__all__ = ["describe", "router"]


def router() -> Router:
    root = Router()
    root.include_routers(play.router(), asking.router(), stats.router(), front.router(), play.last_resort())
    return root
