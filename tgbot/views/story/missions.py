"""Missions: what one teaches, and the return from it."""

from collections.abc import Iterable

from engine.rules.state.character import Character
from engine.rules.state.events.household import MissionEnded
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.story.wording import StoryEntry


def gain(texts: Texts, who: Character, name: str) -> tuple[str, str]:
    """A skill, a trait or a number that has grown: its title, and what it does."""
    if name in texts.content.skills:
        return texts.plain(f"skill-{name}"), texts.plain(f"skill-{name}.about")
    if name in texts.content.traits:
        return words.trait(texts, name, who.sheet.gender), texts.plain(f"trait-{name}.about")
    return texts.plain(f"mission-{name}"), texts.plain(f"mission-{name}.about")


def gains(texts: Texts, who: Character, names: Iterable[str]) -> Html:
    worded = (gain(texts, who, name) for name in names)
    return words.join(texts.html("mission-gain", title=title, about=about) for title, about in worded)


def back(event: MissionEnded, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    story = words.join([entry.told(), entry.card(f"{event.card}.back")], " ")
    return words.join([story, gains(viewer.texts, viewer.world.characters[event.who], event.learned)])
