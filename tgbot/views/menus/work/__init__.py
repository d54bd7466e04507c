"""The day's menus."""

from tgbot.views.menus.work.fittings import build, place, study
from tgbot.views.menus.work.orders import plan
from tgbot.views.menus.work.recipes import craft, recipe

__all__ = ["build", "craft", "place", "plan", "recipe", "study"]
