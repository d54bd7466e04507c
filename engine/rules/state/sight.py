"""The one filter between the world and what anybody is shown."""

from collections.abc import Iterable
from dataclasses import fields, replace
from enum import Enum, auto
from operator import attrgetter
from typing import Final, TypeVar

from engine.content import Edition
from engine.rules.state import frames
from engine.rules.state.advice import DayAdvice
from engine.rules.state.allow_list import AllowList
from engine.rules.state.character import Character, Plan, Seat, Sheet
from engine.rules.state.dice import Dice
from engine.rules.state.events import Event
from engine.rules.state.master import MasterSeat
from engine.rules.state.private import DealtScene, PrivateScenes, SceneStep
from engine.rules.state.replay import Replay, SiegeTerms
from engine.rules.state.secrets import Tie, Wish
from engine.rules.state.unannounced import announced, without_sortie
from engine.rules.state.world import (
    LONGEST,
    Aim,
    Batch,
    Decks,
    Memory,
    Night,
    Setup,
    Shelter,
    Sortie,
    Visit,
    World,
)


class Master(Enum):
    MASTER = auto()


MASTER: Final = Master.MASTER
PRIVATE_TASK = "private"
# A player's id, the master, or None for the whole group.
Reader = int | Master | None

# A field that is not listed here reaches nobody but the master. Whatever is listed but is one player's
# own is taken out for the others below.
SHOWN = AllowList(
    {
        World: "throw replay regathered "
        "dice shelter edition setup stage round nights turn seq seats characters steward home sortie "
        "night aim offer visits flags latest consents mourned ending epilogues orphans by_admission private "
        "advice master",
        DayAdvice: "turn basis revision tips",
        Dice: "",
        Replay: "origin terms by_link",
        SiegeTerms: "scenario packs days difficulty",
        MasterSeat: "player offered_to used free_order held",
        Edition: "language scenario packs",
        Setup: "days secret difficulty eased_from combat",
        Shelter: "house stock cold cleared dug boarded fittings ideas batches begun content",
        Batch: "recipe due",
        Night: "card theft wounds protect held_back perks places things",
        Aim: "card last_day tally handed",
        Visit: "day mark",
        Memory: "who day other",
        PrivateScenes: "scenes stamps",
        DealtScene: "id deal day frame other players asked turn steps settled changes spare_for",
        SceneStep: "node option who passed",
        Sortie: "party leader offer place found_as time bonus noise bag gear spent hushed alarm fled met "
        "begun left_as deeds_before stack turns",
        Seat: "player draft sheet focus ready presence acted_on missed_on missed_days seen_to put_aside",
        Character: "id player sheet founder states fate gone_on last_words story_points scars revealed perks "
        "perks_due deeds stance nightcap errand_days errand_ends errand_done actions foraged_on treated role "
        "mission learned stands_in_for words wish ties rerolls assist weapon plan",
        Wish: "card day told answer due granted_on giver",
        Tie: "doer other by cause day",
        Sheet: "preset name gender calling prowess empathy inventory traits skill notes",
        Plan: "orders bedside role weapon shares withhold backing diary agreed",
        frames.Stack: "frames prompt since",
        frames.Turns: "opened over stepped share reserved silent onward halted assists",
        frames.Prompt: "id topic mode asked options default answers",
        frames.SceneFrame: "kind card node actor recalled entered trophies understood",
        frames.TradeFrame: "kind actor goods commission give take",
        frames.LoadFrame: "kind draft proposed",
        frames.PlainFrame: "kind",
        frames.FightFrame: "kind foes rerolls ambush murder spoils volley weapons throws absent "
        "dropped terms tactics",
        frames.Foe: "arms endures wounds empty stumbled acted",
        frames.Throw: "who weapon table faces kept",
    }
)

T = TypeVar("T", Character, Sheet)
_VALUES = {kind: attrgetter(*(field.name for field in fields(kind))) for kind in (Character, Sheet)}


def seen_by(world: World, reader: Reader) -> World:
    """The world without what is secret from the reader. Not to be changed.

    The master lacks only the dice. When the campaign is over, the players' secrets are open.
    """
    if reader is MASTER:
        return replace(world, dice=Dice())
    if world.stage == "over":
        return SHOWN.apply(world)
    world = announced(world)
    if world.sortie and not _witness(world, reader, world.sortie.party):
        world = without_sortie(world)
    seen = SHOWN.apply(world)
    if world.setup.secret:
        seen.setup = replace(seen.setup, days=max(LONGEST, world.nights + 1))
    if world.stage != "sleep":
        seen.decks = _raids_met(world)
    seen.characters = [_character(world, who, reader) for who in seen.characters]
    seen.private = _own_scenes(world, reader)
    seen.seats = [seat if seat.player == reader else _seat(seat) for seat in seen.seats]
    return seen


def heard_by(world: World, reader: Reader, events: Iterable[Event]) -> list[Event]:
    """Those that the reader has witnessed. Of a resolved night, only one's own sortie is heard at once."""
    if reader is MASTER:
        return list(events)
    if world.before_night and world.stage == "sleep":
        events = [event for event in events if event.to or event.seq <= world.before_night.seq]
    return [event for event in events if event.to is None or _witness(world, reader, event.to)]


def _raids_met(world: World) -> Decks:
    """The group knows which raids it has had, and the odds of the next one depend on that."""
    raids, decks = world.content.raids, world.decks
    return Decks(
        drawn=[name for name in decks.drawn if name in raids],
        seen_before=[name for name in decks.seen_before if name in raids],
    )


def _own_scenes(world: World, player: int | None) -> PrivateScenes:
    own = set() if player is None else {who.id for who in world.characters if world.runner(who) == player}
    return PrivateScenes([scene for scene in world.private.scenes if own.intersection(scene.players)])


def _witness(world: World, player: int | None, characters: Iterable[int]) -> bool:
    return player is not None and any(world.characters[who].player == player for who in characters)


def _sheet(sheet: Sheet, revealed: list[str]) -> Sheet:
    seen = _copy(sheet)
    seen.traits = [trait for trait in sheet.traits if trait in revealed]
    seen.skill = sheet.skill if sheet.skill in revealed else ""
    return seen


def _seat(seat: Seat) -> Seat:
    if seat.draft is None and seat.sheet is None and not seat.put_aside:
        return seat
    return replace(seat, draft=None, put_aside=[], sheet=seat.sheet and _sheet(seat.sheet, []))


def _character(world: World, who: Character, player: int | None) -> Character:
    if player is not None and world.runner(who) == player:
        return who
    seen = _copy(who)
    seen.wish, seen.ties = who.wish and _confided(world, who.wish, player), []
    seen.sheet, seen.perks_due, seen.words = _sheet(who.sheet, who.revealed), [], []
    orders = {round_: public_order(world, who, code) for round_, code in who.plan.orders.items()}
    if who.plan.diary or orders != who.plan.orders:
        seen.plan = replace(who.plan, orders=orders, diary=0)
    return seen


def _confided(world: World, wish: Wish, player: int | None) -> Wish | None:
    """A confidant knows the wish and their own part in it, but not who else was told."""
    told = [who for who in wish.told if _witness(world, player, [who])]
    if not told:
        return None
    if told[-1] == wish.told[-1]:
        return replace(wish, told=told)
    return Wish(wish.card, wish.day, told, answer="silence")


def public_order(world: World, who: Character, code: str) -> str:
    """Foraging would give a secret skill away to other players, so they cannot tell it from resting."""
    secret = len(world.seats) > 1 and "forager" not in who.revealed
    return PRIVATE_TASK if secret and code in ("forage", "rest") else code


def _copy(original: T) -> T:
    """Shallow, like `replace`, and several times as fast."""
    kind = type(original)
    return kind(*_VALUES[kind](original))
