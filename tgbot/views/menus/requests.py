"""The evening's argument: where the sortie should go, and what for."""

from engine.rules.household import wants
from engine.rules.state.character import Character
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from tgbot.buttons import Act, PageTap
from tgbot.screen import InlineButton, Screen
from tgbot.views.boards import city, keys
from tgbot.views.common.viewer import Viewer, rows, ticked
from tgbot.views.menus.frame import back, during, menu


@during("evening")
def requests_page(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
    world, texts = viewer.world, viewer.texts
    if not who.at_home:
        return None

    def ask(label: str, about: str, what: str) -> InlineButton:
        asked = (world.night.places if about == "place" else world.night.things).get(who.id) == what
        return viewer.move(
            ticked(label, asked), Move(VerbName.REQUEST, f"{about}.{what}", int(not asked), who.id)
        )

    places = [[ask(texts.cards.plain(name), "place", name)] for name in world.offer]
    things = [ask(texts.plain(f"want-{want}"), "thing", want) for want in wants.WANTS]
    parts = [
        *(city.place(viewer, name) for name in world.offer),
        city.needs(viewer),
        texts.html("city-how", **viewer.who(who.id)),
    ]
    closing = [back(viewer, who), viewer.act(texts.plain("city-map"), Act.MAP), keys.ready(viewer)]
    return menu(viewer, parts, [*places, *rows(things, 3), closing])
