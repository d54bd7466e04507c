"""What a player has earned. It is read from finished worlds, so nothing is stored and no journal is read."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from engine.content.terms import Deed
from engine.rules.dealing import debts
from engine.rules.state.character import Character
from engine.rules.state.world import LONGEST, Shelter, World

CampaignOutcome = Literal["won", "lost", "abandoned"]
_TRADES: tuple[Deed, ...] = ("sorties", "watches", "built", "crafted", "cleared", "trades")
_STESHA_SAFE = ("cordon_end_table", "cordon_end_across", "cordon_end_home", "cordon_end_told")


def outcome(world: World) -> CampaignOutcome:
    return "abandoned" if not world.ending else "won" if world.survivors else "lost"


def counts(world: World) -> bool:
    """A campaign that was called off on its first day is a false start, and is in nobody's record."""
    return outcome(world) != "abandoned" or world.day > 1


def players(world: World) -> list[int]:
    """Everyone who had a character, in the order in which they came."""
    return list(dict.fromkeys(who.player for who in world.characters if who.player is not None))


class Part(NamedTuple):
    """One player's part in a finished campaign. `lived` are those of `own` who saw the ceasefire."""

    world: World
    own: Sequence[Character]
    lived: Sequence[Character]

    @property
    def escaped(self) -> bool:
        """Whether a last throw took one of `own` out of the city before that."""
        return bool(self.world.throw) and any(who.alive for who in self.own)


def part_of(world: World, player: int) -> Part:
    own = [who for who in world.characters if who.player == player]
    held_out = outcome(world) == "won" and not world.throw
    return Part(world, own, [who for who in own if who.alive and held_out])


class Progress(NamedTuple):
    done: int
    needed: int

    @property
    def earned(self) -> bool:
        return self.done >= self.needed


def _most(deed: Deed, characters: Iterable[Character]) -> int:
    return max((who.deeds.get(deed, 0) for who in characters), default=0)


def _blameless(part: Part) -> list[Character]:
    return [who for who in part.own if not who.deeds.get("cruel") and not who.deeds.get("kills")]


def _both_ways(who: Character) -> int:
    return min(who.deeds.get("kind", 0), who.deeds.get("cruel", 0))


def _helped(world: World) -> int:
    return sum(visit.mark == "helped" for visit in world.visits.values())


def _sealed(shelter: Shelter) -> bool:
    return all(name in shelter.boarded for name, cell in shelter.map.cells.items() if cell.hole)


def _held_out(part: Part, scenario: str, *flags: str) -> bool:
    """With `flags`, the scenario's long story must have come to one of those ends."""
    world = part.world
    told = not flags or any(flag in world.flags for flag in flags)
    return bool(part.lived) and world.edition.scenario == scenario and told


def _fitted(part: Part, fitting: str) -> bool:
    return bool(part.lived) and fitting in part.world.shelter.fittings


def _stayed_behind(part: Part) -> bool:
    return bool(part.world.survivors) and any(who.fate == "missing" for who in part.own)


def _gave(part: Part) -> bool:
    """Whether one of the player's characters fulfilled a housemate's wish."""
    own = {who.id for who in part.own}
    wishes = ((who.id, who.wish) for who in part.world.characters if who.wish)
    return any(wish.granted and wish.giver in own - {owner} for owner, wish in wishes)


def _fever_free(world: World) -> bool:
    return not any(
        who.fate == "illness" or (who.alive and who.states["illness"] > 1) for who in world.characters
    )


# Each is the count needed, and how one campaign is counted. The rarer come first.
FEATS: dict[str, tuple[int, Callable[[Part], int]]] = {
    "go_on_without_me": (1, _stayed_behind),
    "breakout": (1, lambda p: p.escaped),
    "common_well": (1, lambda p: _held_out(p, "summer", "dry_end_common")),
    "stesha": (1, lambda p: _held_out(p, "cordon", *_STESHA_SAFE)),
    "own_street": (1, lambda p: _held_out(p, "gangs", "gangs_street_won")),
    "clean_bill": (1, lambda p: _held_out(p, "cordon") and _fever_free(p.world)),
    "full_bucket": (5, lambda p: _held_out(p, "summer") * p.world.shelter.stock.get("water", 0)),
    "stoker": (4, lambda p: _held_out(p, "winter") * _most("fires", p.lived)),
    "last_light": (1, lambda p: p.world.survivors == 1 and any(who.founder for who in p.lived)),
    "gatekeeper": (3, lambda p: _most("repelled", p.own)),
    "unspoken": (1, lambda p: _most("kills", p.lived)),
    "two_minds": (2, lambda p: max(map(_both_ways, p.own), default=0)),
    "maker": (7, lambda p: _most("crafted", p.own)),
    "trader": (2, lambda p: _most("trades", p.own)),
    "runner": (1, lambda p: _most("escapes", p.lived)),
    "builder": (3, lambda p: _most("built", p.own)),
    "last_shirt": (4, lambda p: _most("kind", p.own)),
    "scavenger": (6, lambda p: _most("sorties", p.own)),
    "watchman": (5, lambda p: _most("watches", p.own)),
    "doorman": (2, lambda p: _most("guests", p.own)),
    "sweeper": (4, lambda p: _most("cleared", p.lived)),
    "all_trades": (1, lambda p: any(all(map(who.deeds.get, _TRADES)) for who in p.own)),
    "clean_hands": (4, lambda p: _most("sorties", _blameless(p))),
    "not_today": (1, lambda p: any(who.scars for who in p.lived)),
    "lodger": (1, lambda p: any(not who.founder for who in p.lived)),
    "errand": (1, lambda p: any(who.errand_done for who in p.lived)),
    "note": (1, lambda p: any(who.last_words for who in p.own)),
    "reckoning": (1, lambda p: bool(p.lived) and "debt" in p.world.latest),
    "written_off": (1, lambda p: bool(p.lived) and bool(debts.owed(p.world))),
    "as_asked": (1, _gave),
    "small_thing": (1, lambda p: any(who.wish and who.wish.granted for who in p.lived)),
    "hot_meal": (1, lambda p: _fitted(p, "cooker")),
    "chemist": (1, lambda p: _fitted(p, "apothecary")),
    "hard_currency": (1, lambda p: _fitted(p, "rectifier")),
    "armourer": (1, lambda p: _fitted(p, "gun_bench")),
    "listener": (
        1,
        lambda p: bool(p.lived) and bool({"events_foretold", "raid_foretold"} & p.world.latest.keys()),
    ),
    "remembered": (4, lambda p: _helped(p.world)),
    "planner": (2, lambda p: p.world.tally("goals")),
    "homely": (9, lambda p: len(p.world.shelter.fittings)),
    "no_draught": (1, lambda p: _sealed(p.world.shelter)),
    "harsh_winter": (1, lambda p: bool(p.lived) and p.world.setup.difficulty == "harsh"),
    "no_calendar": (1, lambda p: bool(p.lived) and p.world.setup.secret and not p.world.replay),
    "tenth_notch": (1, lambda p: bool(p.lived) and p.world.setup.days == LONGEST),
    "all_home": (1, lambda p: bool(p.lived) and all(who.alive for who in p.world.characters)),
    "ceasefire": (1, lambda p: bool(p.lived)),
}

# These are counted over all of a player's campaigns.
CAREERS: dict[str, tuple[int, Callable[[Sequence[Part]], int]]] = {
    "all_seasons": (4, lambda parts: len({p.world.edition.scenario for p in parts if p.lived})),
    "old_timer": (3, lambda parts: sum(bool(p.lived) for p in parts)),
    "storyteller": (4, lambda parts: len({p.world.ending for p in parts if p.world.ending})),
    "local": (18, lambda parts: len({place for p in parts for place in p.world.visits})),
    "good_name": (20, lambda parts: sum(who.deeds.get("kind", 0) for p in parts for who in p.own)),
}

NEEDED: dict[str, int] = {name: rule[0] for rules in (CAREERS, FEATS) for name, rule in rules.items()}


def earned(world: World, player: int) -> list[str]:
    """The feats of one campaign, the rarer first."""
    part = part_of(world, player)
    return [name for name, (needed, count) in FEATS.items() if part.own and count(part) >= needed]


def progress(worlds: Iterable[World], player: int) -> dict[str, Progress]:
    """Every achievement, with the nearest that the player has come to it."""
    parts = [part for world in worlds if (part := part_of(world, player)).own]
    done = {name: count(parts) for name, (_, count) in CAREERS.items()}
    done |= {name: max(map(count, parts), default=0) for name, (_, count) in FEATS.items()}
    return {name: Progress(int(done[name]), needed) for name, needed in NEEDED.items()}
