"""The choice of a scenario. Only their names and a line about each are needed, so none is loaded for it."""

from engine.content import scenario_ids
from locales import Html
from tgbot.buttons import Act
from tgbot.text import words
from tgbot.views.common.viewer import Row, Viewer, rows, ticked

_HALF_A_ROW = 14


def chosen(viewer: Viewer) -> Html:
    """With what it is about, while there is still a choice."""
    scenario = viewer.world.content.scenario_id
    if viewer.campaign.status == "lobby":
        return _about(viewer, scenario)
    return viewer.texts.html("lobby-scenario.name", name=viewer.texts.cards.plain(scenario))


def all_about(viewer: Viewer) -> Html:
    return words.paragraphs(*(_about(viewer, name) for name in scenario_ids(viewer.world.content.packs)))


def buttons(viewer: Viewer, act: Act) -> list[Row]:
    content = viewer.world.content
    names = {scenario: viewer.texts.cards.plain(scenario) for scenario in scenario_ids(content.packs)}
    keys = [
        viewer.act(ticked(name, scenario == content.scenario_id), act, f"scenario.{scenario}")
        for scenario, name in names.items()
    ]
    return rows(keys, 2 if max(map(len, names.values())) <= _HALF_A_ROW else 1)


def _about(viewer: Viewer, scenario: str) -> Html:
    cards = viewer.texts.cards
    return viewer.texts.html(
        "lobby-scenario", name=cards.plain(scenario), about=cards.plain(f"{scenario}.about")
    )
