"""A party takes the steps of its sortie in turn, and passes over whoever is not there."""

from collections.abc import Iterable

from engine.rules.state.character import Character
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.world import World


def attentive(site: Site, among: Iterable[Character]) -> list[Character]:
    """Those whose players can be waited for. The silent count only when the party has nobody else."""
    world, sortie = site.world, site.away
    here = {seat.player for seat in world.seats if seat.presence == "here"}
    party = [who for who in map(world.characters.__getitem__, sortie.party) if not who.down]
    playing = {who.id for who in party if who.player in here}
    awaited = playing.difference(sortie.turns.silent) or playing
    return [who for who in among if who.id in awaited]


def first(world: World, party: Iterable[Character]) -> Character:
    """Who chooses the place and takes the first step: the player who has gone longest without that."""
    here = {seat.player for seat in world.active}

    def last_led(player: int | None) -> int:
        """Kept by character, so that nothing here names a person who is later forgotten."""
        return max(world.latest.get(f"led:{who.id}", 0) for who in world.characters if who.player == player)

    leader = min(party, key=lambda who: (who.player not in here, last_led(who.player)))
    world.latest[f"led:{leader.id}"] = world.day
    return leader


def _able(site: Site) -> list[Character]:
    return attentive(site, site.led) or site.led


def _owed(site: Site) -> set[int | None]:
    """The players who are there and have had no turn."""
    served = {site.world.characters[who].player for who in site.away.turns.stepped}
    return {who.player for who in attentive(site, site.present)} - served


def in_line(site: Site) -> list[Character]:
    """Who may be dealt a card, the leader first. Until every player has had a turn, only the leader."""
    return _able(site)[:1] if _owed(site) else _able(site)


def order(site: Site, skip: int = 0) -> list[Character]:
    """The turns to come, from the leader's or `skip` places on. Players who have had none come first."""
    party, owed = site.away.party, _owed(site)
    start = party.index(site.away.leader) + skip
    able = {who.id: who for who in _able(site)}
    circle = [able[who] for who in party[start:] + party[:start] if who in able]
    firsts = [next(who for who in circle if who.player == player) for player in owed]
    return sorted(circle, key=lambda who: who not in firsts)


def take(site: Site, who: Character) -> None:
    """The step is theirs, and the next will be another's."""
    sortie = site.away
    sortie.leader, sortie.turns.over = who.id, True
    if who.id not in sortie.turns.stepped:
        sortie.turns.stepped.append(who.id)
    reserve(site)


def pass_on(site: Site) -> None:
    sortie = site.away
    sortie.leader = order(site, sortie.turns.over)[0].id
    sortie.turns.over = False
    reserve(site)


def reserve(site: Site) -> None:
    """Keeps a share of the time for each of the others who has had no turn."""
    sortie = site.away
    others = _owed(site) - {site.world.characters[sortie.leader].player}
    sortie.turns.reserved = sortie.turns.share * len(others)


def time_refusal(site: Site, needed: int) -> Refusal | None:
    if needed > site.away.time:
        return Refusal(Reason.NO_TIME, n=needed)
    return Refusal(Reason.TIME_RESERVED) if needed > site.spare_time else None


def pass_over(site: Site, silent: Iterable[Character]) -> None:
    """They are not waited for again, and risk nothing for a companion, until their player moves."""
    turns, players = site.away.turns, {who.player for who in silent}
    for who in site.away.party:
        if site.world.characters[who].player in players and who not in turns.silent:
            turns.silent.append(who)
            turns.assists.pop(who, None)
            turns.onward[:] = [other for other in turns.onward if other != who]


def rejoin(site: Site, player: int) -> None:
    silent = site.away.turns.silent
    silent[:] = [who for who in silent if site.world.characters[who].player != player]
