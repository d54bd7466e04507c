"""/rules: a reference whose numbers and tables come from the rules and the content themselves."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from engine.campaigns.records import MOST_EXTENSIONS
from engine.rules.dealing import speech, turning_points
from engine.rules.household import shares, steps, vitality
from engine.rules.phases import dawn, night, wishes
from engine.rules.phases.work import building, clearing, searching
from engine.rules.scenes import sortie, trade
from engine.rules.scenes.common import locks
from engine.rules.scenes.fighting import fight
from engine.rules.scenes.fighting.tactics import attributes, conduct, rounds
from engine.rules.seats import newcomers, presence, sheets
from engine.rules.state import site, world
from engine.rules.state.character import MOST_A_DAWN, WORST
from locales import Argument
from tgbot.buttons import Page, PageTap
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.greetings import page as link
from tgbot.views.common.viewer import rows
from tgbot.views.help import tables
from tgbot.views.lobby import character_builder, sheet_text

TOPICS = (
    *("basics", "states", "house", "fittings", "supper", "night", "sortie"),
    *("fight", "trade", "dawn", "items", "character", "wishes", "fortunes", "together"),
    *("errands", "speech"),
)


def _signed(changes: Mapping[str, int]) -> dict[str, Argument]:
    return {name: words.signed(by) for name, by in changes.items()}


def _size(step: steps.Step) -> int:
    return max(abs(by) for _, by in step.faces)


# Each topic's text is given the numbers that it quotes.
_NUMBERS: dict[str, Mapping[str, Argument]] = {
    "basics": {"least": world.SHORTEST, "most": world.LONGEST, "worst": WORST},
    "states": {"worst": WORST},
    "speech": {"keen": speech.KEEN, "keenest": speech.KEENEST},
    "fortunes": {"offers": turning_points.MOST_OFFERS},
    "wishes": {"relief": wishes.RELIEF, "days": wishes.DAYS_TO_KEEP},
    "house": {
        "rounds": world.ROUNDS,
        "lock": locks.OPENS_ON,
        "sniper": searching.SNIPER_WOUNDS,
        "hit": searching.SNIPER_HITS_ON,
        "rubble": clearing.RUBBLE_ACTIONS,
        "cellar_least": searching.cellar_yield(1),
        "cellar": searching.cellar_yield(10),
        "ideas": building.IDEAS_A_STUDY,
    },
    "supper": {
        "thirst": steps.THIRST_IS_HUNGER,
        "cap": world.WATER_CAP,
        "spare": world.SPARE_WATER,
        **_signed(shares.FEEDS),
    },
    "night": _signed(night.FATIGUE),
    "sortie": {
        "step": sortie.STEP_TIME,
        "look": sortie.LOOK_TIME,
        "wait": sortie.WAIT_QUIETS,
        "shot": site.LOUDEST,
    }
    | {str(distance): time for distance, time in sortie.TIME.items()},
    "fight": {"foe": fight.FOE_ENDURES, "soldier": fight.SOLDIER_ENDURES},
    "tactics": {
        **attributes.ATTACK,
        **{f"foe_{weapon}": bonus for weapon, bonus in attributes.FOE_ATTACK.items()},
        **attributes.SLOWED_AT,
        "defence": attributes.DEFENCE,
        "edge": conduct.EDGE,
        "fumble": conduct.FUMBLE,
        "abreast": rounds.ABREAST,
        "step": attributes.THRESHOLD_STEP,
        "foe": fight.FOE_ENDURES,
        "soldier": fight.SOLDIER_ENDURES,
    },
    "conduct": {
        **attributes.SLOWED_AT,
        "haste": attributes.HASTE,
        "reflexes": attributes.REFLEXES,
        "exhausted": vitality.EXHAUSTED,
        "holds": vitality.HOLDS_ON,
    },
    "trade": {"kind": trade.MOST_OF_A_KIND},
    "dawn": {
        "chill": 10 * dawn.FACES_A_COLD,
        "herbs": steps.HERBS_HEAL_ON,
        "worse": steps.WORSENS_UP_TO,
        "better": steps.MENDS_ON,
        "bandage": _size(steps.treatment("wounds", "bandage", slept=False)),
        "medicine": _size(steps.treatment("illness", "medicine", slept=False)),
        "drink": _size(steps.drink("alcohol")[0]),
        "grief": _size(steps.grief(empathy=1)),
        "most": MOST_A_DAWN,
        "worst": WORST,
        **steps.HANGOVER,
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
_TABLES: dict[str, Callable[[Texts], str]] = {
    "states": tables.action_caps,
    "dice": tables.dice,
    "character": tables.stats,
    "skills": lambda texts: words.join(map(partial(sheet_text.skill_line, texts), texts.content.skills)),
}
_PARENTS = {"dice": "fight", "skills": "character", "tactics": "", "conduct": "fight"}


def contents(texts: Texts, in_menu: bool = True) -> Screen:
    buttons = [
        link(texts.plain(f"reference-{topic}"), Page.RULES, topic, in_menu=in_menu) for topic in TOPICS
    ]
    return Screen(texts.html("reference-contents"), [buttons[:1], *rows(buttons[1:])])


def page(texts: Texts, tap: PageTap, combats: Collection[world.Combat] = ()) -> Screen | None:
    """`combats` are those of the reader's campaigns. Tactical fights are explained only to their players."""
    topic, _, entry = tap.what.partition(".")
    if topic == "fight" and set(combats) == {"wanderers"}:
        topic = "tactics"
    if topic in ("tactics", "conduct") and "wanderers" not in combats:
        topic = "fight"
    if not topic:
        return contents(texts)
    if topic == "fitting" and entry in texts.content.fittings:
        return Screen(tables.fitting(texts, entry), [[_back(texts, "fittings")]])
    if topic == "items" and entry in tables.item_groups(texts):
        return Screen(tables.items(texts, entry), [[_back(texts, "items")]])
    if topic == "traits" and tap.n < len(character_builder.leaves(texts)):
        return Screen(tables.traits(texts, tap.n), [[_back(texts, "character")]])
    if topic not in TOPICS and topic not in _PARENTS:
        return None
    text = texts.html(f"reference-{topic}.text", **_NUMBERS.get(topic, {}))
    table = _TABLES[topic](texts) if topic in _TABLES else ""
    return Screen(
        words.paragraphs(text, table),
        [
            *rows(_entries(texts, topic, "wanderers" in combats)),
            [_back(texts, entry if entry in TOPICS else _PARENTS.get(topic, ""))],
        ],
    )


def _entries(texts: Texts, topic: str, tactical: bool) -> list[InlineButton]:
    match topic:
        case "fittings":
            return [
                link(words.fitting_button(texts, name), Page.RULES, f"fitting.{name}")
                for name in texts.content.fittings
            ]
        case "items":
            return [
                link(texts.plain(f"reference-group.{name}"), Page.RULES, f"items.{name}")
                for name in tables.item_groups(texts)
            ]
        case "character":
            leaves = range(len(character_builder.leaves(texts)))
            traits = [
                link(texts.plain("making-traits.leaf", leaf=n), Page.RULES, "traits", n) for n in leaves
            ]
            return [*traits, link(texts.plain("reference-skills"), Page.RULES, "skills")]
        case "fight" | "night":
            dice = link(texts.plain("reference-dice"), Page.RULES, f"dice.{topic}")
            other = link(texts.plain("reference-tactics"), Page.RULES, "tactics")
            return [dice, other] if tactical and topic == "fight" else [dice]
        case "tactics":
            return [link(texts.plain("reference-conduct"), Page.RULES, "conduct")]
    return []


def _back(texts: Texts, topic: str) -> InlineButton:
    return link(texts.plain("word-back" if topic else "reference-back"), Page.RULES, topic)
