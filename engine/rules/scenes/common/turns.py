"""A party takes the steps of its sortie in turn, and passes over whoever is not there."""

from collections.abc import Iterable

from engine.rules.state.character import Character
from engine.rules.state.site import Site


def attentive(site: Site, among: Iterable[Character]) -> list[Character]:
    """Those whose players can be waited for. The silent count only when the party has nobody else."""
    world, sortie = site.world, site.away
    here = {seat.player for seat in world.seats if seat.presence == "here"}
    party = [who for who in map(world.characters.__getitem__, sortie.party) if not who.down]
    playing = {who.id for who in party if who.player in here}
    awaited = playing.difference(sortie.turns.silent) or playing
    return [who for who in among if who.id in awaited]


def in_line(site: Site) -> list[Character]:
    """Who may be dealt a card, the leader first."""
    return attentive(site, site.led) or site.led


def pass_on(site: Site) -> None:
    """Once the leader has answered a card, the next step is the next scavenger's."""
    sortie = site.away
    after = sortie.party.index(sortie.leader) + sortie.turns.over
    able = {who.id for who in in_line(site)}
    sortie.leader = next(who for who in sortie.party[after:] + sortie.party[:after] if who in able)
    sortie.turns.over = False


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
