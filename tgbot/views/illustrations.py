"""Pictures with their captions. A caption says what the picture shows, since it may have to go alone."""

from engine.content.houses import OBSTACLES, PILES
from engine.rules.state.character import Character
from tgbot import pictures
from tgbot.buttons import Act
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.boards import household
from tgbot.views.boards.board import asleep
from tgbot.views.common.viewer import Viewer


def house(viewer: Viewer) -> Screen:
    """In the group it also holds the latecomers' button, for which the board has no room."""
    world, shelter = viewer.world, viewer.world.shelter
    if world.stage == "sleep":
        return Screen(words.paragraphs(viewer.origin(), asleep(viewer)))
    cells = shelter.map.cells
    waiting = [name for name in shelter.reached if name not in shelter.cleared]
    labels = {
        kind: ", ".join(
            viewer.texts.cards.plain(f"{shelter.house}-{name}").lower()
            for name in waiting
            if cells[name].kind == kind
        )
        for kind in PILES + OBSTACLES
    }
    legend = (viewer.texts.html(f"caption-{kind}", cells=listed) for kind, listed in labels.items() if listed)
    caption = viewer.texts.html("caption-house", title=viewer.texts.cards.plain(shelter.house), day=world.day)
    details = words.folded([*legend, household.built(viewer), household.weather(viewer)])
    text = words.join([viewer.origin(), caption, details])
    room = viewer.player is None and viewer.rules.door_closed() is None
    closed = viewer.campaign.solo or world.stage == "over"
    door = [[viewer.act(viewer.texts.plain("key-join"), Act.JOIN)]] if room and not closed else []
    return Screen(text, door, pictures.house(viewer.texts, world))


def city(viewer: Viewer) -> Screen:
    places = words.listing(viewer.texts, (viewer.texts.cards.plain(name) for name in viewer.world.offer))
    text = words.join([viewer.origin(), viewer.texts.html("caption-city", places=places)])
    return Screen(text, attachment=pictures.night_map(viewer.texts, viewer.world))


def card(viewer: Viewer, who: Character, portrait: bytes | None) -> Screen:
    own = who.sheet
    known = [words.trait(viewer.texts, name, own.gender) for name in own.traits]
    caption = words.join(
        [
            viewer.origin(),
            words.join(
                [
                    viewer.texts.html("sheet-name", name=viewer.names[who.id]),
                    words.text(words.calling(viewer.texts, own)),
                ],
                ", ",
            ),
            viewer.texts.html(
                "sheet-numbers", prowess=own.prowess, empathy=own.empathy, inventory=own.inventory
            ),
            words.text(words.states_in_words(viewer.texts, who)),
            words.text(", ".join([*known, viewer.texts.plain(f"skill-{own.skill}")] if own.skill else known)),
        ]
    )
    return Screen(caption, attachment=pictures.character_card(viewer.texts, viewer.world, who, portrait))
