"""/rules: a reference whose numbers and tables come from the rules and the content themselves."""

from collections.abc import Callable, Mapping

from engine.campaigns.db.state import MOST_EXTENSIONS
from engine.content import library
from engine.rules.household import shares
from engine.rules.phases import dawn, dusk, night
from engine.rules.phases.work import building, searching
from engine.rules.scenes import fight, locks, sortie, trade
from engine.rules.seats import newcomers, presence, sheets
from engine.rules.state import site, world
from engine.rules.state.character import WORST
from locales import Argument, html, plain
from tgbot.buttons import PageTap
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.views.common.greetings import page as link
from tgbot.views.common.viewer import rows
from tgbot.views.help import tables
from tgbot.views.lobby import character_builder, sheet_text

TOPICS = (
    *("basics", "states", "house", "fittings", "supper", "night", "sortie"),
    *("fight", "trade", "dawn", "items", "character", "together"),
)


def _signed(changes: Mapping[str, int]) -> dict[str, Argument]:
    return {name: words.signed(by) for name, by in changes.items()}


# Each topic's text is given the numbers that it quotes.
_NUMBERS: dict[str, Mapping[str, Argument]] = {
    "basics": {"least": world.SHORTEST, "most": world.LONGEST, "worst": WORST},
    "states": {"worst": WORST},
    "house": {
        "rounds": world.ROUNDS,
        "lock": locks.OPENS_ON,
        "sniper": searching.SNIPER_WOUNDS,
        "hit": searching.SNIPER_HITS_ON,
        "cellar": 1 + len(searching.CELLAR_STEPS),
        "ideas": building.IDEAS_A_STUDY,
    },
    "supper": {
        "thirst": dusk.THIRST_IS_HUNGER,
        "cap": world.WATER_CAP,
        "spare": world.SPARE_WATER,
        **_signed(shares.FEEDS),
    },
    "night": _signed(night.FATIGUE),
    "sortie": {"look": sortie.LOOK_TIME, "wait": sortie.WAIT_QUIETS, "shot": site.LOUDEST}
    | {str(distance): time for distance, time in sortie.TIME.items()},
    "fight": {"foe": fight.FOE_ENDURES, "soldier": fight.SOLDIER_ENDURES},
    "trade": {"kind": trade.MOST_OF_A_KIND},
    "dawn": {
        "chill": 10 * dawn.FACES_A_COLD,
        "herbs": dawn.HERBS_HEAL_ON,
        "worse": dawn.WORSENS_UP_TO,
        "better": dawn.MENDS_ON,
        **dawn.HANGOVER,
    },
    "character": {
        "budget": sheets.budget(world.SMALLEST_PARTY),
        "sure": sheets.SURE_POINTS,
        "least": sheets.FEWEST_TRAITS,
        "most": sheets.MOST_TRAITS,
    },
    "together": {
        "missed": presence.MISSED_DAYS_TO_AUTOPILOT,
        "closed": newcomers.LAST_DAYS_CLOSED,
        "extensions": MOST_EXTENSIONS,
    },
}
_TABLES: dict[str, Callable[[], str]] = {
    "states": tables.action_caps,
    "dice": tables.dice,
    "character": tables.stats,
    "skills": lambda: words.join(map(sheet_text.skill_line, library().skills)),
}
_PARENTS = {"dice": "fight", "skills": "character"}


def contents(in_menu: bool = True) -> Screen:
    buttons = [link(plain(f"reference-{topic}"), "rules", topic, in_menu=in_menu) for topic in TOPICS]
    return Screen(html("reference-contents"), [buttons[:1], *rows(buttons[1:])])


def page(tap: PageTap) -> Screen | None:
    topic, _, entry = tap.what.partition(".")
    if not topic:
        return contents()
    if topic == "fitting" and entry in library().fittings:
        return Screen(tables.fitting(entry), [[_back("fittings")]])
    if topic == "items" and entry in tables.item_groups():
        return Screen(tables.items(entry), [[_back("items")]])
    if topic == "traits" and tap.n < len(character_builder.leaves()):
        return Screen(tables.traits(tap.n), [[_back("character")]])
    if topic not in TOPICS and topic not in _PARENTS:
        return None
    text = html(f"reference-{topic}.text", **_NUMBERS.get(topic, {}))
    table = _TABLES[topic]() if topic in _TABLES else ""
    return Screen(words.paragraphs(text, table), [*rows(_entries(topic)), [_back(_PARENTS.get(topic, ""))]])


def _entries(topic: str) -> list[InlineButton]:
    match topic:
        case "fittings":
            return [
                link(words.fitting_button(name), "rules", f"fitting.{name}") for name in library().fittings
            ]
        case "items":
            return [
                link(plain(f"reference-group.{name}"), "rules", f"items.{name}")
                for name in tables.item_groups()
            ]
        case "character":
            leaves = range(len(character_builder.leaves()))
            traits = [link(plain("making-traits.leaf", leaf=n), "rules", "traits", n) for n in leaves]
            return [*traits, link(plain("reference-skills"), "rules", "skills")]
        case "fight" | "night":
            return [link(plain("reference-dice"), "rules", "dice")]
    return []


def _back(topic: str) -> InlineButton:
    return link(plain("word-back" if topic else "reference-back"), "rules", topic)
