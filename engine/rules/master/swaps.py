"""Putting a card of the master's choice in place of a coming event, raid, guest or trial."""

from collections.abc import Mapping
from typing import get_args

from engine.content.cards import START, Card
from engine.rules.dealing import conditions, decks
from engine.rules.master import journal, outcomes
from engine.rules.master.journal import refused
from engine.rules.scenes import stack
from engine.rules.seats import newcomers
from engine.rules.state.character import Character
from engine.rules.state.events.master import Intervened, Opening
from engine.rules.state.frames import SceneFrame
from engine.rules.state.master import DeskMove, MasterReason, Slip
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.world import World

OPENINGS: tuple[Opening, ...] = get_args(Opening)
BY_DAY: tuple[Opening, ...] = ("event", "raid")
AT_THE_DOOR: tuple[Opening, ...] = ("guest", "morning")


def deck_of(world: World, opening: Opening) -> Mapping[str, Card]:
    content = world.content
    trials = {name: card for name, card in content.trials.items() if card.where == opening}
    by_opening: dict[Opening, Mapping[str, Card]] = {
        "event": content.events,
        "raid": content.raids,
        "guest": content.guests,
    }
    return by_opening.get(opening, trials)


def coming_days(world: World, opening: Opening) -> range:
    """The days whose event is not played yet, or whose guards are not posted."""
    begun = world.stage == "night" if opening == "raid" else world.stage not in ("sleep", "dawn")
    return range(world.nights + 1 + begun, world.setup.days + 1)


def coming(world: World, opening: Opening, day: int = 0) -> str:
    """Empty where the card will be dealt at random."""
    if opening in BY_DAY:
        return world.decks.raids[day - 1] if opening == "raid" else world.decks.mornings[day - 1][0]
    return world.master.lineup.cards.get(opening, "")


def fixed(world: World, opening: Opening, day: int) -> MasterReason | None:
    """What the radio has foretold stays true. A raid is the exception, as the house hears of the change."""
    if opening in BY_DAY and day not in coming_days(world, opening):
        return MasterReason.CARD_DEALT
    foretold = opening == "event" and day <= world.latest.get("events_foretold", 0)
    return MasterReason.CARD_FORETOLD if foretold else None


def _actors(world: World, card: Card) -> list[Character]:
    awake = [who for who in world.household if not who.asleep]
    return conditions.cast(Site(world), card.when, awake)


def fits(world: World, opening: Opening, name: str) -> bool:
    """Whether the card could be dealt as things stand. Of a night's cards only their story is known yet."""
    card = deck_of(world, opening)[name]
    if opening not in AT_THE_DOOR:
        return not card.when.recalls or card.when.recalls in world.flags
    stays = any(node.do.recruit for node in world.content.stories[name].nodes.values())
    return bool(_actors(world, card)) and (not stays or newcomers.has_room(world))


def _checked(world: World, move: DeskMove) -> Opening:
    opening = next((each for each in OPENINGS if each == move.slot), None)
    if world.stage == "lobby":
        raise refused(MasterReason.DESK_NOT_BEGUN)
    if opening is None or (move.what not in deck_of(world, opening) and (move.what or opening in BY_DAY)):
        raise refused(Reason.UNKNOWN)
    if move.what and not fits(world, opening, move.what):
        raise refused(MasterReason.CARD_UNFIT)
    return opening


def swap(world: World, move: DeskMove) -> None:
    """`slot` is the opening, `n` the day, and `what` the card, or empty to leave it to chance again."""
    opening, lineup = _checked(world, move), world.master.lineup
    day = move.n if opening in BY_DAY else 0
    if reason := fixed(world, opening, day):
        raise refused(reason)
    if coming(world, opening, day) == move.what:
        return
    event = journal.intervene(world, "swapped", to=(), card=move.what, opening=opening, for_day=day or None)
    old = list(world.decks.mornings[day - 1]) if opening == "event" else [coming(world, opening, day)]
    # Both of a morning's pair, or the voice on the radio could pick the other.
    _put(world, opening, day, [move.what] * len(old))
    if opening in BY_DAY:
        (lineup.event_days if opening == "event" else lineup.raid_days).append(day)
    journal.keep_slip(world, event, *old)


def _put(world: World, opening: Opening, day: int, cards: list[str]) -> None:
    if opening == "event":
        world.decks.mornings[day - 1] = cards
    elif opening == "raid":
        world.decks.raids[day - 1] = cards[0]
    elif cards[0]:
        world.master.lineup.cards[opening] = cards[0]
    else:
        world.master.lineup.cards.pop(opening, None)


def is_pending(world: World, swapped: Intervened) -> bool:
    assert swapped.opening is not None
    day = swapped.for_day or 0
    return not fixed(world, swapped.opening, day) and coming(world, swapped.opening, day) == swapped.card


def put_back(world: World, slip: Slip) -> None:
    opening, day, lineup = slip.event.opening, slip.event.for_day or 0, world.master.lineup
    assert opening is not None
    _put(world, opening, day, slip.replaced)
    if opening in BY_DAY:
        (lineup.event_days if opening == "event" else lineup.raid_days).remove(day)


def door_closed(world: World) -> MasterReason | None:
    if world.stage not in ("day", "evening"):
        return MasterReason.ONLY_BY_DAY
    return MasterReason.DOOR_BUSY if world.home.frames else None


def invite(world: World, move: DeskMove) -> None:
    """A guest or a morning's trial comes at once."""
    opening, home = _checked(world, move), Site(world)
    if opening not in AT_THE_DOOR or not move.what:
        raise refused(Reason.UNKNOWN)
    if reason := door_closed(world):
        raise refused(reason)
    journal.intervene(world, "invited", card=move.what, opening=opening)
    card = deck_of(world, opening)[move.what]
    here = {seat.player for seat in world.active}
    actor = min(decks.shuffled(world, _actors(world, card)), key=lambda who: world.runner(who) not in here)
    conditions.notice(home, card.when, actor)
    decks.mark_drawn(world, move.what)
    if coming(world, opening) == move.what:
        _put(world, opening, 0, [""])
    put_to_the_house(world, SceneFrame(move.what, START, actor.id, conditions.recalled(home, card.when)))


def put_to_the_house(world: World, frame: SceneFrame) -> None:
    journal.build_on_slips(world)
    world.home.frames.append(frame)
    stack.run(Site(world))
    # «Ready» would abstain from a question that was not there when it was tapped.
    outcomes.await_again(world, (world.characters[who] for who in getattr(world.home.prompt, "asked", ())))


def warn(world: World) -> None:
    """The night's odds come from the deck, so the house hears of a raid that the deck would not deal."""
    days = world.master.lineup.raid_days
    if world.stage not in ("day", "evening") or not (days or world.night.card):
        return
    card = world.decks.raids[world.day - 1]
    if world.today("raid_foretold"):
        unheard = world.night.card != card
    else:
        unheard = bool(days) and (world.day in days or card in world.decks.drawn)
    if unheard:
        world.latest["raid_foretold"], world.night.card = world.day, card
        journal.tell(world, "warned", card=card)
        outcomes.await_again(world, world.household if world.stage == "evening" else ())
