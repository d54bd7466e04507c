"""From a list of seats to the first morning."""

from engine.rules.dealing import decks, replays
from engine.rules.phases.work.clearing import stock_piles
from engine.rules.scenes import begun, effects
from engine.rules.seats import sheets
from engine.rules.state.character import Character, Seat, Sheet
from engine.rules.state.events.story import CampaignBegun
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.world import LONGEST, SHORTEST, SMALLEST_PARTY, Shelter, World


def seated(world: World) -> list[Seat]:
    return [seat for seat in world.seats if seat.sheet]


def unfinished(world: World) -> list[Seat]:
    """Those who are still choosing a character, or have changes that they have not confirmed."""
    return [
        s for s in world.seats if s.presence == "here" and (not s.sheet or s.draft not in (None, s.sheet))
    ]


def vacate(world: World, seat: Seat, bench: bool = False) -> None:
    """The benched keep an empty seat, which bars their way back.

    A character that was paid for with the leaver's unspent points becomes a draft again.
    """
    if bench:
        seat.presence = "benched"
        seat.draft, seat.sheet = seat.draft or seat.sheet, None
    else:
        world.seats.remove(seat)
    while over := [s for s in seated(world) if _points(world, s) > sheets.allowance(world, s)]:
        dearest = max(over, key=lambda other: _points(world, other))
        dearest.draft, dearest.sheet = dearest.draft or dearest.sheet, None


def _points(world: World, seat: Seat) -> int:
    return sheets.points(seat.sheet or Sheet(), world.content)


def move_in(world: World) -> None:
    if world.stage != "lobby":
        raise Refused(Refusal(Reason.STALE))
    if not (players := seated(world)):
        raise Refused(Refusal(Reason.NOBODY_SEATED))
    if not SHORTEST <= world.setup.days <= LONGEST:
        raise Refused(Refusal(Reason.UNKNOWN))
    content, dice = world.content, world.dice
    replay = world.replay = world.replay if replays.holds(world) else None
    if replay:
        world.setup.days = replay.days
    elif world.setup.secret:
        world.setup.days = SHORTEST + dice.below(LONGEST - SHORTEST + 1)
    for seat in players:
        assert seat.sheet is not None
        _found(world, seat.player, seat.sheet)
        seat.sheet, seat.draft, seat.put_aside = None, None, []
    while len(world.characters) < SMALLEST_PARTY:
        # One player runs four and two run two each; with three, the fourth goes with the stewardship.
        owner = None if len(players) == 3 else players[len(world.characters) % len(players)].player
        preset = dice.pick(decks.unseen_first(world, sheets.free_presets(world)))
        _found(world, owner, sheets.from_preset(preset, content))
    house = replay.house if replay else dice.pick(decks.unseen_first(world, list(content.houses)))
    world.shelter = Shelter(house, dict(content.starting_stock), content=content)
    decks.mark_drawn(world, world.shelter.house)
    stock_piles(world)
    if replay:
        replays.lay_out(world, replay)
    else:
        decks.deal_ahead(world)
    world.tell(CampaignBegun(house=world.shelter.house))
    begun.start(Site(world), world.shelter.map.start)
    if content.scenario.do.given:
        effects.apply(Site(world), content.scenario.do, dice.pick(world.characters))


def _found(world: World, player: int | None, sheet: Sheet) -> None:
    world.characters.append(
        Character(len(world.characters), player, sheet, story_points=world.level.story_points)
    )
    if sheet.preset:
        decks.mark_drawn(world, sheet.preset)
