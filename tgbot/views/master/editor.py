"""Putting effects and rolls together by buttons, for any slot of any draft.

A draft's "main" outcome is edited on the draft's own page, and any other on the page "effects".
"""

from typing import get_args

from engine.content.terms import STATES
from engine.rules.master import drafts
from engine.rules.scenes.effects import COLDEST
from engine.rules.state.character import WORST
from engine.rules.state.events import Change
from engine.rules.state.master import CheckKind, DeskCheck, DeskVerb, Outcome
from tgbot.buttons import DeskPageName
from tgbot.text import words
from tgbot.views.common.viewer import Row, rows, ticked
from tgbot.views.master.frame import Desk, DeskPage
from tgbot.views.story import consequences

_TARGETS = (3, 6, 8, 10)


def page_of(slot: str) -> DeskPageName:
    """Where the slot's outcome is edited."""
    kind, part = drafts.parts_of(slot)
    return DeskPageName(kind) if part == drafts.MAIN else DeskPageName.EFFECTS


def summary(desk: Desk, outcome: Outcome) -> str:
    """Plain text."""
    changes = [
        *(Change("item", item, by) for item, by in outcome.items.items()),
        *(Change("state", state, by) for state, by in outcome.states.items()),
        Change("cold", "", outcome.cold),
    ]
    listed = consequences.changes(desk.viewer, changes) or desk.label("no-effects")
    return desk.label("on-everyone.said", effects=listed) if outcome.everyone and outcome.states else listed


def effect_rows(desk: Desk, slot: str, cold: bool = True) -> list[Row]:
    """A minus and a plus for each chosen item, each state and the cold."""
    outcome, texts = drafts.outcome_at(desk.world, slot), desk.texts

    def steps(name: str, verb: DeskVerb, what: str, now: int, most: int) -> Row:
        return [
            desk.do(f"{sign} {name}", verb, slot, what, max(-most, min(most, now + by)))
            for sign, by in ((words.MINUS, -1), ("+", 1))
        ]

    chill = steps(texts.plain("change-cold"), DeskVerb.COLD, "", outcome.cold, COLDEST)
    return [
        [desk.link(desk.label(f"items.{way}"), DeskPageName.ITEMS, slot, way) for way in ("take", "give")],
        *(
            steps(words.item_label(texts, item), DeskVerb.ITEM, item, n, drafts.MOST_OF_AN_ITEM)
            for item, n in outcome.items.items()
        ),
        *(
            steps(words.state_label(texts, state), DeskVerb.STATE, state, outcome.states.get(state, 0), WORST)
            for state in STATES
        ),
        chill if cold else [],
    ]


def effects(desk: Desk) -> DeskPage | None:
    """The text `desk-effects-PART` names the outcome, where there is one."""
    slot = desk.tap.slot
    if not drafts.has_part(slot, "outcomes"):
        return None
    (kind, part), outcome = drafts.parts_of(slot), drafts.outcome_at(desk.world, slot)
    title = desk.say(f"effects-{part}" if f"desk-effects-{part}" in desk.texts else "effects")
    label = ticked(desk.label("on-everyone"), outcome.everyone)
    everyone = [desk.do(label, DeskVerb.ALL, slot, n=int(not outcome.everyone))]
    worded = drafts.has_part(slot, "texts")
    said = (desk.typed(slot) or desk.say("outcome-ask", n=drafts.LINE)) if worded else ""
    return desk.page(
        [words.join([title, words.text(summary(desk, outcome))]), said, desk.say("capped")],
        [
            *effect_rows(desk, slot),
            everyone if outcome.states else [],
            [desk.link(desk.label("done"), DeskPageName(kind), style="success")],
        ],
        asks=slot if worded else "",
    )


def items(desk: Desk) -> DeskPage | None:
    """`what` is "give" or "take". What the house or the party has comes first among the things to take."""
    slot, world, taking = desk.tap.slot, desk.world, desk.tap.what == "take"
    if not drafts.has_part(slot, "outcomes"):
        return None
    have = {*world.shelter.stock, *(world.sortie.bag if world.sortie else ())}
    names = [item for item in world.content.items if not taking or (item in have) != bool(desk.tap.n)]
    keys = [
        desk.do(words.item_label(desk.texts, item), DeskVerb.ITEM, slot, item, -1 if taking else 1)
        for item in names
    ]
    others = (
        [desk.link(desk.label("items.others"), DeskPageName.ITEMS, slot, "take", 1)]
        if taking and not desk.tap.n
        else []
    )
    stock = words.text(words.tallied(desk.texts, world.shelter.stock))
    return desk.page(
        [desk.say("items", taking=int(taking)), desk.say("stock", items=stock) if stock else ""],
        [*rows(keys), [desk.back(page_of(slot), slot), *others]],
    )


def check_summary(desk: Desk, check: DeskCheck) -> str:
    return desk.texts.plain(f"master-check.{check.kind}", target=check.target)


def check_rows(desk: Desk, slot: str, check: DeskCheck | None, optional: bool = False) -> list[Row]:
    """With `optional`, a second tap on the chosen kind takes the roll off."""
    target = check.target if check else DeskCheck().target
    kinds = []
    for kind in get_args(CheckKind):
        chosen = check is not None and check.kind == kind
        label = ticked(desk.label(f"check.{kind}"), chosen)
        kinds.append(desk.do(label, DeskVerb.CHECK, slot, "" if chosen and optional else kind, target))
    if check is None or check.kind == "persuade":
        return [kinds]
    return [
        kinds,
        [desk.do(ticked(f"{n}+", n == target), DeskVerb.CHECK, slot, check.kind, n) for n in _TARGETS],
    ]
