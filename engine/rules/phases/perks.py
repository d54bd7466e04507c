"""Perks: earned by a goal or a kind act, handed out at dawn, and used once."""

from collections.abc import Iterable
from dataclasses import replace

from engine.rules.dealing import decks
from engine.rules.scenes import effects, no_effect, raid
from engine.rules.state.character import Character
from engine.rules.state.events.story import PerkGained, PerkUsed
from engine.rules.state.frames import Topic
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Night, World


def hand_out(world: World) -> None:
    for who in world.household:
        for perk in who.perks_due:
            world.tell(PerkGained(who=who.id, card=perk))
            decks.mark_drawn(world, perk)
        who.perks += who.perks_due
        who.perks_due = []


def _site(world: World, who: Character, perk: str) -> Site | None:
    """Where the perk would work now, if anywhere."""
    if world.content.perks[perk].use == "home":
        site = Site(world)
    elif world.sortie and world.sortie.stack.prompt and world.sortie.stack.prompt.topic == Topic.SEARCH:
        site = Site(world, world.sortie)
    else:
        return None
    return site if who in site.present else None


class UsePerk(Verb[Character]):
    """`n` is how many of the perk the character holds, so that a double tap cannot spend two."""

    name, stages = VerbName.PERK, ("day", "evening", "night", "dawn")

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return [(perk, subject.perks.count(perk)) for perk in dict.fromkeys(subject.perks)]

    def refusal(self, world: World, subject: Character, move: Move) -> Refusal | None:
        perk = world.content.perks[move.what]
        if site := _site(world, subject, move.what):
            return no_effect.needless(site, perk.do, subject)
        return Refusal(Reason.PERK_ELSEWHERE, what=perk.use)

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        site = _site(world, subject, move.what)
        assert site is not None
        subject.perks.remove(move.what)
        if site.sortie:
            # The choices on offer depend on time and noise, so they are asked anew.
            site.stack.prompt, site.stack.since = None, world.seq + 1
        site.tell(PerkUsed(who=subject.id, card=move.what))
        do = world.content.perks[move.what].do
        effects.apply(site, do, subject)
        if do.raid:
            world.night.perks.append(move.what)
        raid.reconsider(world)


def next_night(world: World) -> Night:
    """A perk that weakens a raid waits for a night on which there is one."""
    waiting = Night(perks=world.night.perks)
    for perk in waiting.perks:
        if weaker := world.content.perks[perk].do.raid:
            waiting.theft += weaker.theft
            waiting.wounds += weaker.wounds
    night = world.night
    unweakened = replace(night, theft=night.theft - waiting.theft, wounds=night.wounds - waiting.wounds)
    return Night() if any(raid.threat(world, unweakened)) else waiting
