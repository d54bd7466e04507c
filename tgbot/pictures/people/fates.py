"""When somebody was lost, in the same words on every picture and in the diary."""

from engine.rules.state.character import Character
from engine.rules.state.world import World
from tgbot.text.texts import Texts


def lost_when(texts: Texts, world: World, who: Character) -> str:
    """The night before the ceasefire ends in no day of the siege."""
    return texts.plain("picture-last-night" if who.gone_on > world.day else "picture-on-day", n=who.gone_on)
