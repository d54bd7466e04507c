"""The diary as one HTML file: no scripts, and nothing fetched from elsewhere."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from engine.rules import achievements
from engine.rules.state.events import Event
from engine.rules.state.world import World
from tgbot import pictures
from tgbot.chronicle import art, chart, entries, timeline
from tgbot.chronicle.cast import cast
from tgbot.text import dates, words
from tgbot.text.texts import Texts
from tgbot.text.user_text import clean
from tgbot.views import stats
from tgbot.views.common.difficulty import eased
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import debrief, master
from tgbot.views.story.household import finale
from tgbot.views.story.tellings import entry_of


def render(
    viewer: Viewer,
    journal: Sequence[Event],
    portraits: Mapping[int, bytes],
    shown: Mapping[str, bytes] = entries.NO_PICTURES,
) -> bytes:
    """`shown` are a master's pictures. Blocks while the others are drawn."""
    journal = master.for_the_diary(journal)
    world, stretches = viewer.world, timeline.stretches(journal)
    ending = next((event for event in journal if event.kind == "ending"), None)
    page = _template().render(
        t=viewer.texts.plain,
        states_in_words=partial(words.states_in_words, viewer.texts),
        language=viewer.texts.language,
        title=stats.ending(viewer),
        summary=summary(viewer.texts, world),
        chat=clean(viewer.campaign.title),
        date=dates.day(viewer.texts, stats.finished_on(viewer.campaign), year=True),
        cover=art.cover(
            world.content.scenario.look, "dawn" if achievements.outcome(world) == "won" else "night"
        ),
        grain=art.grain(),
        shown={key: art.inline(picture) for key, picture in shown.items()},
        cast=cast(viewer, journal, portraits),
        days=entries.days(viewer, stretches),
        charts=[chart.chart(viewer.texts, who, stretches) for who in world.characters],
        house=art.inline(
            pictures.house(viewer.texts, replace(world, characters=[]) if world.throw else world).draw()
        ),
        ending=finale(ending, entry_of(viewer, ending)) if ending else viewer.texts.plain("told-abandoned"),
        epilogues=[(e.who, entry_of(viewer, e).tell()) for e in journal if e.kind == "epilogue"],
        debrief=debrief.paragraphs(viewer, journal),
        honours=_honours(viewer),
    )
    return page.encode(errors="replace")


def summary(texts: Texts, world: World) -> str:
    outcome, everyone = achievements.outcome(world), len(world.characters)
    key = "throw-summary" if world.throw else "chronicle-summary"
    told = texts.plain(key, days=world.day, outcome=outcome, living=world.living, all=everyone)
    return " ".join(filter(None, (told, eased(texts, world.setup))))


def _honours(viewer: Viewer) -> list[tuple[str, str, list[str]]]:
    """Each feat's name, what it asks for, and who earned it."""
    world = viewer.world
    earned = {player: achievements.earned(world, player) for player in achievements.players(world)}
    return [
        (stats.title(viewer.texts, feat), stats.about(viewer.texts, feat), holders)
        for feat in achievements.FEATS
        if (holders := [called(viewer, player) for player, feats in earned.items() if feat in feats])
    ]


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["geometry"] = chart
    return environment.get_template("diary.html.j2")
