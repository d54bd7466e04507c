"""The pages on which a master's own scene is put together, and taken up again."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from engine.content.script import BUTTON, PARAGRAPH
from engine.rules.master import drafts, improvising
from engine.rules.master.drafts import SCENE
from engine.rules.state import improvised
from engine.rules.state.improvised import FAILED, LABEL, OPTIONS
from engine.rules.state.master import DeskDraft, DeskVerb, Improvised, Venue
from locales import Html
from tgbot.buttons import DeskPageName
from tgbot.text import words
from tgbot.text.improvised_texts import script
from tgbot.text.texts import Texts
from tgbot.text.user_text import clipped
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import Row, ticked
from tgbot.views.master import editor
from tgbot.views.master.frame import Desk, DeskPage

# The page whose button saves the draft.
_GIST, _ON_A_PAGE = 36, 8
_DECKS: dict[Venue, tuple[str, dict[str, str]]] = {
    "house": ("trials", {}),
    "sortie": ("trials", {"where": "sortie"}),
    "private": ("night_scenes", {"role": "any"}),
}


def scene(desk: Desk) -> DeskPage:
    """With an option for its slot, it is the page of that option's roll."""
    world, draft = desk.world, desk.draft(SCENE)
    options = improvised.options_of(draft)
    if not options:
        past = (
            [desk.link(desk.label("scene.past"), DeskPageName.PLAYED)]
            if improvising.own_scenes(world)
            else []
        )
        how = desk.say("scene.ask", story=PARAGRAPH, label=BUTTON)
        return desk.page([desk.say("scene"), how], [past, [desk.back()]], SCENE)
    if (option := drafts.parts_of(desk.tap.slot)[1]) in options:
        return _roll(desk, draft, option)
    venue, obstacle = improvising.venue_of(world, draft), improvising.obstacle(world, draft)
    default = OPTIONS.index(improvised.default_of(draft)) + 1
    saved = draft.marks.get("saved") == fingerprint(draft)
    notes = [
        desk.say(f"scene.{venue}", n=default, **desk.viewer.who(draft.who)),
        "🚫 " + words.text(explain(desk.texts, obstacle)) if obstacle else "",
        desk.say("scene.saved") if saved else "",
    ]
    send, last = desk.closing(SCENE, desk.label("scene.send"), obstacle is None)
    return desk.page(
        [
            words.join([desk.say("scene"), desk.typed(SCENE)]),
            words.join(_option(desk, draft, option) for option in options),
            words.join([*notes, desk.say("retype")]),
        ],
        [
            *(_option_row(desk, draft, option) for option in options),
            *desk.whom(SCENE, desk.label("scene.everybody")),
            send,
            last
            if saved
            else [last[0], desk.link(desk.label("scene.save"), DeskPageName.KEEP, n=draft.stamp), *last[1:]],
        ],
        SCENE,
    )


def _option(desk: Desk, draft: DeskDraft, option: str) -> Html:
    check = draft.checks.get(option)
    roll = desk.label(f"scene.{check.kind}", target=check.target) if check else ""
    if improvised.is_left_open(draft, option):
        ends = [desk.label("scene.open")]
    else:
        ends = [_end(desk, draft, way) for way in improvised.ways_of(draft, option)]
        ends = [f"{mark} {end}" for mark, end in zip("✓✗", ends, strict=True)] if check else ends
    terms = words.DOT.join(filter(None, (roll, *ends)))
    label = draft.texts[option + LABEL].text
    return desk.say("scene.option", n=OPTIONS.index(option) + 1, label=label, terms=terms)


def _end(desk: Desk, draft: DeskDraft, way: str) -> str:
    outcome, said = drafts.outcome_at(desk.world, f"{SCENE}.{way}"), draft.texts.get(way)
    if improvising.venue_of(desk.world, draft) == "sortie":
        outcome = replace(outcome, cold=0)
    effects = editor.summary(desk, outcome) if outcome or not said else ""
    return " ".join(filter(None, (clipped(said.text, _GIST) if said else "", effects)))


def _option_row(desk: Desk, draft: DeskDraft, option: str) -> Row:
    number, rolled = OPTIONS.index(option) + 1, option in draft.checks
    ends = {option: "won", option + FAILED: "lost"} if rolled else {option: "end"}
    return [
        desk.link(
            ticked(desk.label("scene.roll", n=number), rolled), DeskPageName.SCENE, f"{SCENE}.{option}"
        ),
        *(
            desk.link(desk.label(f"scene.{name}", n=number), DeskPageName.EFFECTS, f"{SCENE}.{way}")
            for way, name in ends.items()
        ),
    ]


def _roll(desk: Desk, draft: DeskDraft, option: str) -> DeskPage:
    check = draft.checks.get(option)
    terms = words.text(editor.check_summary(desk, check)) if check else desk.say("scene.no-roll")
    return desk.page(
        [words.join([desk.say("scene.rolling", label=draft.texts[option + LABEL].text), terms])],
        [
            *editor.check_rows(desk, f"{SCENE}.{option}", check, optional=True),
            [desk.link(desk.label("done"), DeskPageName.SCENE, style="success")],
        ],
    )


def played(desk: Desk) -> DeskPage:
    """The latest first. `n` of them are passed over."""
    names = list(reversed(improvising.own_scenes(desk.world)))[desk.tap.n :]
    keys = [
        [desk.do(desk.texts.cards.plain(name), DeskVerb.REUSE, SCENE, name)] for name in names[:_ON_A_PAGE]
    ]
    more = [desk.link(desk.label("find.more"), DeskPageName.PLAYED, n=desk.tap.n + _ON_A_PAGE)]
    return desk.page(
        [desk.say("scene.played")],
        [*keys, [desk.back(DeskPageName.SCENE), *more * (len(names) > _ON_A_PAGE)]],
    )


def fingerprint(draft: DeskDraft) -> str:
    """It changes with whatever a pack would hold of the scene, and holds none of its words."""
    return f"{crc32(repr((draft.who is None, draft.texts, draft.checks, draft.outcomes)).encode()):x}"


def for_a_pack(texts: Texts, scene: Improvised) -> tuple[str, dict[str, Any], dict[str, str]]:
    """Its deck, its card and its texts. No master will be there to rule on what was left open."""
    deck, fields = _DECKS[scene.venue]
    lines = script(scene.draft, texts.interface)
    written = {key: text for key, text in lines.items() if not key.endswith(improvised.RULED)}
    return deck, fields | improvised.table(scene, ruled=False), written
