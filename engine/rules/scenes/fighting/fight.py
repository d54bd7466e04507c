"""A fight on a sortie. Each round: flight, guns, melee; within a volley both sides strike at once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from engine.content.terms import Foes
from engine.rules.scenes.common import branches, turns
from engine.rules.scenes.common.procedure import Decision, Procedure, ask
from engine.rules.scenes.fighting import blows, strikes, weapons
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.fight import FightEnded
from engine.rules.state.frames import FightFrame, Foe, Prompt, SceneFrame, Tactics, Throw, Topic
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import LOUDEST, Site
from engine.rules.state.stakes import NO_STAKES, Risk, Stakes, per_cent

FOE_ENDURES, SOLDIER_ENDURES = 3, 4
# The wounds at which each stance stops fighting.
BREAKS_AT = {None: 0, "cautious": 0, "defensive": 2, "aggressive": 3}


def muster(foes: Foes) -> list[Foe]:
    return [Foe(arms, SOLDIER_ENDURES if foes.soldiers else FOE_ENDURES) for arms in foes.arms]


def start(
    site: Site,
    foes: Foes,
    ambush: bool = False,
    spoils: Mapping[str, int] | None = None,
    murder: bool = False,
) -> None:
    rerolls = {who.id: who.sheet.prowess for who in site.present}
    site.away.turns.halted = True
    frame, master = FightFrame(muster(foes), rerolls, ambush, murder, dict(spoils or {})), site.world.master
    if site.world.setup.combat == "wanderers":
        frame.tactics = Tactics(free=master.player is not None and master.free_order)
    site.stack.frames.append(frame)


def _item(option: str) -> str:
    return blows.weapon_of(option)[0]


def _needs(option: str) -> goods.Heap:
    if option in ("fists", "flee"):
        return {}
    weapon, dice = blows.weapon_of(option)
    return goods.merged({weapon: 1}, {"ammo": dice * (weapon in weapons.GUNS)})


class Fight(Procedure[FightFrame]):
    def step(self, site: Site, frame: FightFrame) -> None:
        if frame.volley:
            self._volley(site, frame)
        elif frame.weapons:
            self._open_round(site, frame)
        elif frame.terms:
            ask(site, Topic.TERMS, [site.leader], ["accept", "refuse"], "accept")
        else:
            held = [weapon for weapon in weapons.BEST_FIRST if weapon in site.items]
            burst = [blows.BURST] if "rifle" in held else []
            ask(site, Topic.FIGHT, site.present, [*burst, *held, "fists", "flee"], "flee", "each")

    def refusal(self, site: Site, frame: FightFrame, who: Character, option: str) -> Refusal | None:
        prompt = site.stack.prompt
        if prompt is None or prompt.topic != Topic.FIGHT:
            return None
        at_hand = goods.without(site.items, Counter(frame.dropped.values()))
        if _item(option) in frame.dropped.values() and _item(option) not in at_hand:
            return Refusal(Reason.DROPPED)
        if short := goods.shortage(at_hand, _needs(option)):
            return short
        for other, answer in prompt.answers.items():
            if other != who.id:
                at_hand = goods.without(at_hand, _needs(answer))
                if taken := goods.without(_needs(option), at_hand):
                    return Refusal(Reason.COMPANION_HOLDS, who=other, what=next(iter(taken)))
        return None

    def stakes(self, site: Site, frame: FightFrame, choosers: Sequence[Character], option: str) -> Stakes:
        who, prompt = choosers[0], site.stack.prompt
        assert prompt is not None
        if option == "reroll":
            better, worse = blows.reroll_odds(frame, next(throw for throw in frame.throws if not throw.kept))
            return Stakes(odds=(better,), worse=worse)
        if prompt.topic == Topic.TERMS:
            return _remorse(frame, site.present) if option == "accept" else NO_STAKES
        if prompt.topic != Topic.FIGHT:
            return NO_STAKES
        chosen = [
            (one, option if one is who else self._expected(site, frame, one, prompt)) for one in site.present
        ]
        if option == "flee":
            runners = [one for one, answer in chosen if answer == "flee"]
            flight = (
                _remorse(frame, runners) if frame.ambush else blows.flight(frame.foes, runners, frame.murder)
            )
            return replace(flight, remorse=_remorse(frame, [who]).remorse)
        weapon, shots = _item(option), _needs(option).get("ammo", 0)
        return replace(
            blows.round_fates(frame, [fighter for fighter in chosen if fighter[1] != "flee"], who),
            pay={"ammo": shots} if shots else {},
            noise_to=LOUDEST if shots and site.away.noise < LOUDEST else 0,
            odds=(blows.hit_chance(frame, who, option),),
            damage=blows.damage_of(weapons.table_for(who, weapon)),
        )

    def _expected(self, site: Site, frame: FightFrame, who: Character, prompt: Prompt) -> str:
        """A companion whose player has still to choose is taken to stay, bare-handed."""
        if who.id in prompt.answers:
            return prompt.answers[who.id]
        return "fists" if turns.attentive(site, [who]) else self.default(site, frame, who, prompt)

    def default(self, site: Site, frame: FightFrame, who: Character, prompt: Prompt) -> str:
        if prompt.topic != Topic.FIGHT or who.states["wounds"] >= BREAKS_AT[who.stance]:
            return prompt.default
        return next(option for option in prompt.options if not self.refusal(site, frame, who, option))

    def decide(self, site: Site, frame: FightFrame, decision: Decision) -> None:
        who, option = decision.who, decision.option
        if option in ("accept", "refuse"):
            frame.terms = False
            if option == "accept":
                end(site, frame, "truce")
        elif option in ("keep", "reroll"):
            throw = next(throw for throw in frame.throws if not throw.kept)
            if option == "keep":
                throw.kept = True
            else:
                self._reroll(site, frame, throw)
        else:
            frame.weapons[who.id] = option
        if not decision.personal and who.id not in frame.absent:
            frame.absent.append(who.id)
        elif decision.personal and who.id in frame.absent:
            frame.absent.remove(who.id)

    def _open_round(self, site: Site, frame: FightFrame) -> None:
        frame.dropped.clear()
        if runners := [who for who in site.present if frame.weapons[who.id] == "flee"]:
            strikes.flee(site, frame.foes, runners, unseen=frame.ambush)
            for who in runners:
                if frame.murder and not who.down:
                    site.test_empathy(who)
        self._throw(site, frame, "guns")

    def _throw(self, site: Site, frame: FightFrame, volley: Literal["guns", "melee"]) -> None:
        frame.volley = volley
        for who in site.present:
            option = frame.weapons[who.id]
            if (_item(option) in weapons.GUNS) != (volley == "guns"):
                continue
            for _ in range(blows.weapon_of(option)[1]):
                table = weapons.table_for(who, _item(option))
                frame.throws.append(Throw(who.id, _item(option), table, [site.world.dice.roll(6)]))

    def _reroll(self, site: Site, frame: FightFrame, throw: Throw) -> None:
        frame.rerolls[throw.who] -= 1
        throw.faces.append(site.world.dice.roll(6))

    def _volley(self, site: Site, frame: FightFrame) -> None:
        throw = next((throw for throw in frame.throws if not throw.kept), None)
        if throw is None:
            self._exchange(site, frame)
            return
        thrower = site.world.characters[throw.who]
        missed, matters = not blows.harm(throw.table, throw.face), blows.reroll_odds(frame, throw)[0]
        if not frame.rerolls[throw.who] or not (missed or matters):
            throw.kept = True
            return
        usual = missed or thrower.rerolls == "best"
        if matters and thrower.rerolls == "ask" and throw.who not in frame.absent:
            ask(site, Topic.REROLL, [thrower], ["reroll", "keep"], "reroll" if usual else "keep")
        elif usual:
            self._reroll(site, frame, throw)
        else:
            throw.kept = True

    def _exchange(self, site: Site, frame: FightFrame) -> None:
        guns = frame.volley == "guns"
        waiting = [foe for foe in frame.foes if not foe.down and not foe.acted]
        attackers = [foe for foe in waiting if not guns or blows.shoots(foe)]
        for throw in frame.throws:
            strikes.land(site, frame, throw)
        frame.throws = []
        stood = site.present
        for foe in [] if frame.ambush else attackers:
            strikes.strike_back(site, foe)
        site.tell_fallen(stood)
        if blows.won(blows.endurance(frame.foes)):
            end(site, frame, "won")
        elif guns:
            self._throw(site, frame, "melee")
        else:
            frame.volley, frame.weapons, frame.ambush = "", {}, False
            for foe in frame.foes:
                foe.acted = False


def end(site: Site, frame: FightFrame, outcome: Literal["won", "truce"]) -> None:
    fallen = [foe for foe in frame.foes if foe.down]
    site.stack.frames.pop()
    if not site.present:
        return
    site.tell(FightEnded(who=site.leader.id, outcome=outcome, standing=len(frame.foes) - len(fallen)))
    if outcome == "won":
        trophies = dict(Counter(foe.arms for foe in fallen if foe.arms != "fists"))
        # A card that lists a foe's weapon among what he carries means the one in his hand.
        site.gain(goods.merged(goods.without(frame.spoils, trophies), trophies))
        if isinstance(scene := site.stack.frames[-1], SceneFrame):
            scene.trophies = dict(trophies)
    for who in site.present if frame.murder else ():
        site.test_empathy(who)
    if site.away.fled:
        site.head_home()
    elif outcome == "truce":
        # The scene that began the fight goes on only after a win.
        del site.stack.frames[2:]
    for scene in site.stack.frames:
        if isinstance(scene, SceneFrame) and site.world.characters[scene.actor].down:
            scene.actor = site.leader.id


def _remorse(frame: FightFrame, people: list[Character]) -> Stakes:
    tested = people if frame.murder else []
    remorse = tuple(Risk(who.id, per_cent(branches.remorse_chance(who))) for who in tested)
    return replace(blows.fates((who, 0, 1) for who in tested), remorse=remorse)
