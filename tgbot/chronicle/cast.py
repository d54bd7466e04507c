"""Everyone who lived in the house, with nothing hidden any more."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.content.terms import Deed
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from tgbot.chronicle import art
from tgbot.pictures.people.fates import lost_when
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views import stats
from tgbot.views.common.viewer import Viewer
from tgbot.views.lobby import sheet_text
from tgbot.views.story import missions, wishes

_DEEDS: tuple[Deed, ...] = ("sorties", "watches", "repelled", "built", "trades", "kind", "cruel", "kills")


class Gift(NamedTuple):
    """A trait or a skill. It is `secret` if it never showed at home."""

    name: str
    about: str
    secret: bool


class CastMember(NamedTuple):
    character: Character
    name: str
    portrait: str
    particulars: list[str]
    fate: str
    looks: str
    story: list[str]
    numbers: str
    gifts: list[Gift]
    deeds: list[str]
    wish: str
    relations: list[str]


def cast(viewer: Viewer, journal: Sequence[Event], portraits: Mapping[int, bytes]) -> list[CastMember]:
    came = {event.who: event.day for event in journal if event.kind == "newcomer"}
    return [
        _resident(viewer, who, came.get(who.id), portraits.get(who.id)) for who in viewer.world.characters
    ]


def _resident(viewer: Viewer, who: Character, came: int | None, portrait: bytes | None) -> CastMember:
    sheet = who.sheet
    particulars = [
        words.calling(viewer.texts, sheet),
        viewer.texts.plain("chronicle-came", n=came) if came else "",
        viewer.texts.plain("chronicle-player", name=viewer.person(who.player))
        if who.player is not None
        else "",
    ]
    return CastMember(
        character=who,
        name=viewer.names[who.id],
        portrait=art.portrait(viewer.texts, viewer.world, who, portrait),
        particulars=list(filter(None, particulars)),
        fate=_fate(viewer, who),
        looks=sheet_text.note(viewer.texts, sheet, "looks"),
        story=[
            line
            for field in ("story", "outlook")
            for line in sheet_text.note(viewer.texts, sheet, field).splitlines()
            if line
        ],
        numbers=str(sheet_text.numbers(viewer.texts, sheet)),
        gifts=_gifts(viewer.texts, who),
        deeds=[
            words.unbroken(stats.deed(viewer.texts, deed, count))
            for deed in _DEEDS
            if (count := who.deeds.get(deed))
        ],
        wish=_wish(viewer, who),
        relations=wishes.relations(viewer, who),
    )


def _wish(viewer: Viewer, who: Character) -> str:
    if (wish := who.wish) is None:
        return ""
    outcome = "open" if not wish.granted else "granted" if wish.giver is None else "given"
    title = viewer.texts.cards.plain(wish.card)
    return viewer.texts.plain(
        f"chronicle-wish.{outcome}", title=title, day=wish.granted_on, **viewer.who(wish.giver)
    )


def _fate(viewer: Viewer, who: Character) -> str:
    waiting = who.alive and not viewer.world.ending
    fate = viewer.texts.plain(f"picture-fate.{'waiting' if waiting else who.fate}", g=who.sheet.gender)
    return fate if who.alive else f"{fate} {lost_when(viewer.texts, viewer.world, who)}"


def _gifts(texts: Texts, who: Character) -> list[Gift]:
    sheet = who.sheet
    gifts = [
        Gift(
            words.trait(texts, trait, sheet.gender),
            texts.plain(f"trait-{trait}.about"),
            trait not in who.revealed,
        )
        for trait in sheet.traits
        if trait not in who.learned
    ]
    if skill := sheet.skill:
        gifts.append(
            Gift(
                texts.plain(f"skill-{skill}"), texts.plain(f"skill-{skill}.about"), skill not in who.revealed
            )
        )
    for title, about in (missions.gain(texts, who, name) for name in who.learned):
        name = texts.plain("chronicle-mission", gain=title, title=texts.cards.plain(who.mission))
        gifts.append(Gift(name, about, secret=False))
    return gifts
