"""Rolls and applies each blow: a fighter's, a foe's, and those at the backs of the fleeing."""

from engine.rules.scenes.fighting import blows, weapons
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events import Roll
from engine.rules.state.events.fight import Attacked, Fled, FoeAttacked, MishapRolled
from engine.rules.state.frames import FightFrame, Foe, Throw
from engine.rules.state.site import LOUDEST, Site


def flee(site: Site, foes: list[Foe], runners: list[Character], unseen: bool = False) -> None:
    """Each enemy gets one free attack on those who run."""
    world = site.world
    event = site.tell(Fled(who=runners[0].id, runners=[who.id for who in runners]))
    attackers = [] if unseen else [foe for foe in foes if not foe.down]
    struck = [(world.dice.pick(runners), _foe_damage(site, foe)) for foe in attackers]
    quick = blows.dodger(runners)
    spare = blows.REFLEXES_SPARE if quick else 0
    for target, wounds in struck:
        dodged = min(spare, wounds)
        spare -= dodged
        if dodged and quick:
            event.reflexes = quick.id
        world.change(target, "wounds", wounds - dodged)
    for who in runners:
        who.credit("escapes")
        site.away.fled.append(who.id)
    site.tell_fallen(runners)


def _foe_damage(site: Site, foe: Foe) -> int:
    weapon = blows.table_of(foe)
    face = site.world.dice.roll(6)
    site.world.news[-1].rolls.append(Roll(f"foe_{weapon}", 6, face))
    if weapon in weapons.GUNS:
        foe.empty = face == 1
        site.set_noise(LOUDEST)
    return blows.harm(weapon, face)


def land(site: Site, frame: FightFrame, throw: Throw) -> None:
    target = next((foe for foe in frame.foes if not foe.down), None)
    if target is None:
        # The volley is fired at once, so a shot at someone who is already falling is spent too.
        site.lose({"ammo": int(throw.weapon in weapons.GUNS)})
        return
    who = site.world.characters[throw.who]
    result = weapons.read(throw.table, throw.face)
    damage = blows.harm(throw.table, throw.face)
    target.wounds += damage
    event = site.tell(Attacked(who=who.id, weapon=throw.weapon, damage=damage, killed=target.down))
    event.rolls += [Roll(throw.table, 6, face, who.id) for face in throw.faces]
    if throw.weapon in weapons.GUNS:
        site.lose({"ammo": 1})
        site.set_noise(LOUDEST)
    if target.down:
        who.credit("kills")
    if result == "mishap":
        _mishap(site, frame, throw, target)


def _mishap(site: Site, frame: FightFrame, throw: Throw, target: Foe) -> None:
    event = site.tell(MishapRolled(who=throw.who))
    face = site.world.roll("mishap", 6, throw.who)
    what = blows.MISHAPS[face - 1]
    finds = goods.without(site.items, site.away.gear)
    if what == "noise":
        site.set_noise(site.away.noise + 2)
    elif what == "dropped" and throw.weapon != "fists":
        frame.dropped[throw.who] = throw.weapon
    elif what == "lost" and finds:
        site.lose({site.world.dice.pick(sorted(finds)): 1})
    elif what == "terms":
        frame.terms = True
    elif what == "stumbled":
        target.stumbled = True
    else:
        what = "nothing"
    event.what = what


def strike_back(site: Site, foe: Foe) -> None:
    foe.acted = True
    if foe.stumbled or not site.present:
        foe.stumbled = False
        return
    target, was_empty = site.world.dice.pick(site.present), foe.empty
    event = site.tell(FoeAttacked(who=target.id, weapon=blows.table_of(foe)))
    event.damage = damage = _foe_damage(site, foe)
    event.ran_dry = foe.empty and not was_empty
    site.world.change(target, "wounds", damage)
