"""Plays a tactical fight on the site: asks, throws the dice, and writes each beat into the world."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engine.rules.scenes.common import branches
from engine.rules.scenes.common.procedure import Decision, Procedure, ask
from engine.rules.scenes.fighting import blows, fight, weapons
from engine.rules.scenes.fighting.tactics import options, outlook, rounds
from engine.rules.scenes.fighting.tactics.field import Beat, Field, Happening, survey
from engine.rules.scenes.fighting.tactics.luck import Luck, ThrownDice
from engine.rules.state.character import Character
from engine.rules.state.events.fight import Attacked, Fled, FoeAttacked, Maneuvered
from engine.rules.state.frames import FightFrame, HeldBlow, Prompt, Topic
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import LOUDEST, Site
from engine.rules.state.stakes import Risk, Stakes, per_cent

_AT_THE_BRINK = ("deflect", "endure")
_WITHOUT_A_ROLL = ("aim", "stand", "cover", "bandage", *_AT_THE_BRINK)
# With no foe's die to compare it with, the roll itself says whether it worked.
_UNOPPOSED = ("dodge", "talk")


class TacticalFight(Procedure[FightFrame]):
    def step(self, site: Site, frame: FightFrame) -> None:
        field, people = survey(site, frame), site.world.characters
        if held_blow := field.tactics.held_blow:
            ask(site, Topic.FIGHT, [people[held_blow.who]], _AT_THE_BRINK, "endure", "first")
        elif places := rounds.asked(field):
            offered = dict.fromkeys(option for place in places for option in options.offered(field, place))
            choices = sorted(offered, key=options.IN_ORDER.index)
            ask(site, Topic.FIGHT, [people[field.who(place)] for place in places], choices, "flee", "first")
        else:
            _play(site, frame, field, lambda luck: rounds.advance(field, luck))

    def refusal(self, site: Site, frame: FightFrame, who: Character, option: str) -> Refusal | None:
        field = survey(site, frame)
        if field.tactics.held_blow or option in options.offered(field, field.place_of(who.id)):
            return None
        return Refusal(Reason.UNKNOWN)

    def default(self, site: Site, frame: FightFrame, who: Character, prompt: Prompt) -> str:
        field = survey(site, frame)
        return prompt.default if field.tactics.held_blow else options.by_stance(field, field.place_of(who.id))

    def stakes(self, site: Site, frame: FightFrame, choosers: Sequence[Character], option: str) -> Stakes:
        who, field = choosers[0], survey(site, frame)
        place = field.place_of(who.id)
        if option == "endure" and (blow := field.tactics.held_blow):
            return blows.fates([(who, blow.damage >= field.left(place), 0)])
        if option == "deflect":
            who = replace(who, story_points=who.story_points - 1)
        declared = None if option == "deflect" else option
        ends = outlook.prospects(field, place, declared).items()
        works = sum(chance for end, chance in ends if end.worked)
        shots = _shots(field, place, option)
        falls = sum(chance for end, chance in ends if not end.field.left(place))
        tested = outlook.comes_through(field, place, declared) if frame.murder else 0
        remorse = per_cent(tested * branches.remorse_chance(who)) if option == "flee" else 0
        return replace(
            blows.fates([(who, falls, tested)]),
            pay={"ammo": shots} if shots else {"bandage": 1} if option == "bandage" else {},
            noise_to=LOUDEST if shots and site.away.noise < LOUDEST else 0,
            odds=() if option in _WITHOUT_A_ROLL else (per_cent(works),),
            remorse=(Risk(who.id, remorse),) if remorse else (),
        )

    def decide(self, site: Site, frame: FightFrame, decision: Decision) -> None:
        who, option, field = decision.who, decision.option, survey(site, frame)
        if (held_blow := field.tactics.held_blow) is None:
            _play(
                site, frame, field, lambda luck: rounds.declare(field, field.place_of(who.id), option, luck)
            )
            return
        frame.tactics = field.tactics._replace(held_blow=None)
        if option == "deflect":
            who.story_points -= 1
            who.credit("deflections")
            site.tell(Maneuvered(who=who.id, what="deflect"))
        else:
            site.tell(FoeAttacked(who=who.id, weapon=held_blow.weapon, damage=held_blow.damage))
            site.world.change(who, "wounds", held_blow.damage)
            site.tell_fallen([who])


def _shots(field: Field, place: int, option: str) -> int:
    if option == "burst":
        return len(field.foes)
    return int((options.best_weapon(field, place) if option == "preempt" else option) in weapons.GUNS)


def _play(site: Site, frame: FightFrame, field: Field, beats: Callable[[Luck], Iterator[Beat]]) -> None:
    dice = ThrownDice(site.world.dice)
    for beat in beats(dice):
        field, event = _held_back(site, field, beat)
        if isinstance(event, Maneuvered) and event.what in _UNOPPOSED:
            dice.rolls[-1] = dice.rolls[-1]._replace(good=event.worked)
        if event:
            site.tell(event).rolls, dice.rolls = dice.rolls, []
        if isinstance(shot := beat.event, Attacked | FoeAttacked) and shot.weapon in weapons.GUNS:
            site.set_noise(LOUDEST)
        _store(site, frame, field)
        if isinstance(event, Attacked | Maneuvered) and event.killed:
            site.world.characters[event.who].credit("kills")
        if isinstance(event, Fled):
            _escape(site, frame, site.world.characters[event.who])
    if field.outcome:
        fight.end(site, frame, field.outcome)


def _held_back(site: Site, before: Field, beat: Beat) -> tuple[Field, Happening | None]:
    """A blow that would fell somebody with a story point waits for their word."""
    field, event, _ = beat
    if not isinstance(event, FoeAttacked) or field.left(field.place_of(event.who)):
        return field, event
    if not site.world.characters[event.who].story_points:
        return field, event
    tactics = field.tactics._replace(held_blow=HeldBlow(event.who, event.weapon, event.damage))
    return field._replace(wounds=before.wounds, tactics=tactics), Maneuvered(who=event.who, what="peril")


def _store(site: Site, frame: FightFrame, field: Field) -> None:
    frame.tactics, frame.ambush, stood = field.tactics, field.ambush, site.present
    for foe, wounds in zip(frame.foes, field.wounds[field.party :], strict=True):
        foe.wounds = wounds
    for item, left in (("ammo", field.ammo), ("bandage", field.bandages)):
        site.lose({item: site.items.get(item, 0) - left})
    for who in stood:
        site.world.change(who, "wounds", field.wounds[field.place_of(who.id)] - who.states["wounds"])
    site.tell_fallen(stood)


def _escape(site: Site, frame: FightFrame, who: Character) -> None:
    who.credit("escapes")
    site.away.fled.append(who.id)
    if frame.murder:
        site.test_empathy(who)
