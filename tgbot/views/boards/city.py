"""The places on offer, what the house lacks and what its people ask for: at home and for the scavengers."""

from engine.rules.household import requests, wants
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer


def _icons(texts: Texts, kinds: list[str]) -> str:
    return "".join(words.icon(texts, wants.WANTS[want][0]) for want in kinds)


def _names(texts: Texts, kinds: list[str]) -> str:
    return ", ".join(texts.plain(f"want-{want}.name") for want in kinds)


def _rumoured(viewer: Viewer, place: str, kinds: list[str]) -> str:
    """Most places have some water, so it is the amount that tells them apart."""
    texts, litres = viewer.texts, wants.water_at(viewer.world, place)
    return ", ".join(
        texts.plain("city-rumours.water", n=litres) if want == "water" else _names(texts, [want])
        for want in kinds
    )


def _facts(viewer: Viewer, name: str) -> dict[str, str]:
    texts, location = viewer.texts, viewer.world.content.locations[name]
    visit = viewer.world.visits.get(name)
    return {
        "title": texts.cards.plain(name),
        "distance": texts.plain(f"distance-{location.distance}"),
        "danger": texts.plain("danger", n=location.danger),
        "mark": visit.mark if visit else "",
    }


def summary(viewer: Viewer) -> Html:
    """For the evening's board: a line for each place, and the details in the fold."""
    texts, world = viewer.texts, viewer.world
    calls, things = requests.askers(world.night.places), requests.askers(world.night.things)
    lacks = wants.lacking(world)
    heading = [
        texts.html("city-lacks", things=_icons(texts, lacks)) if lacks else texts.html("city-heading"),
        texts.html("city-asked.short", things=_icons(texts, list(things))) if things else "",
    ]
    places = [
        texts.html(
            "city-line",
            rumours="".join(
                _icons(texts, [want]) + (str(wants.water_at(world, name)) if want == "water" else "")
                for want in wants.rumours(world.content, name)
            ),
            calls=len(calls.get(name, ())),
            **_facts(viewer, name),
        )
        for name in world.offer
    ]
    callers = (
        texts.html("city-calls.short", title=texts.cards.plain(name), names=viewer.listed(people))
        for name, people in calls.items()
    )
    return words.join([words.join(heading, words.DOT), words.folded([*places, *callers, _things(viewer)])])


def place(viewer: Viewer, name: str) -> Html:
    texts, world = viewer.texts, viewer.world
    rumours, callers = wants.rumours(world.content, name), requests.askers(world.night.places).get(name)
    return words.join(
        [
            texts.html("city-place", about=texts.cards.plain(f"{name}.about"), **_facts(viewer, name)),
            texts.html("city-rumours", things=_rumoured(viewer, name, rumours)) if rumours else "",
            texts.html("city-calls", names=viewer.listed(callers), n=len(callers)) if callers else "",
        ]
    )


def needs(viewer: Viewer) -> Html:
    lacks = wants.lacking(viewer.world)
    lacked = viewer.texts.html("city-lacks.long", things=_names(viewer.texts, lacks)) if lacks else ""
    return words.join([lacked, _things(viewer)])


def _things(viewer: Viewer) -> Html:
    return words.join(
        viewer.texts.html(
            "city-asked",
            names=viewer.listed(people),
            n=len(people),
            thing=viewer.texts.plain(f"want-{want}.asked"),
        )
        for want, people in requests.askers(viewer.world.night.things).items()
    )
