"""Pictures with their captions. A caption says what the picture shows, since it may have to go alone."""

from engine.content import library
from engine.rules import newcomers
from engine.rules.character import Character, Seat
from locales import html, plain
from tgbot import pictures
from tgbot.views import words
from tgbot.views.boards.board import asleep
from tgbot.views.screen import Screen
from tgbot.views.viewer import Viewer


def house(viewer: Viewer) -> Screen:
    """In the group it also holds the latecomers' button, for which the board has no room."""
    world, shelter = viewer.world, viewer.world.shelter
    if world.stage == "sleep":
        return Screen(words.paragraphs(viewer.origin(), asleep(viewer)))
    built = ", ".join(
        plain(f"fitting-{name}").lower() for name in library().fittings if name in shelter.fittings
    )
    caption = html("caption-house", title=plain(shelter.house), day=world.day)
    text = words.join([viewer.origin(), caption, html("board-built", fittings=built) if built else ""])
    room = viewer.player is None and newcomers.door_closed(viewer.campaign.world, Seat(0)) is None
    door = [[viewer.act(plain("key-join"), "join")]] if room and not viewer.campaign.solo else []
    return Screen(text, door, pictures.house(world))


def city(viewer: Viewer) -> Screen:
    places = words.listing(plain(name) for name in viewer.world.offer)
    text = words.join([viewer.origin(), html("caption-city", places=places)])
    return Screen(text, attachment=pictures.night_map(viewer.world))


def card(viewer: Viewer, who: Character, portrait: bytes | None) -> Screen:
    caption = html("me-summary", states=words.states_in_words(who), **viewer.who(who.id))
    return Screen(caption, attachment=pictures.character_card(viewer.world, who, portrait))
