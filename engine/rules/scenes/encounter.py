"""Meeting a resident: besides what the card lets one say, there is trade, hiding, attack and flight."""

from engine.content import Library
from engine.content.cards import START, Resident
from engine.rules.dealing import decks
from engine.rules.scenes import trade
from engine.rules.scenes.common import branches, turns
from engine.rules.scenes.common.procedure import Decision
from engine.rules.scenes.fighting import blows, fight, strikes
from engine.rules.state.events.sortie import Hid
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site
from engine.rules.state.stakes import NO_STAKES, Risk, Stakes, per_cent
from engine.rules.state.world import Visit, at_least

HIDES_ON, HIDING_TIME = 5, 1


def meet(site: Site, name: str = "any") -> None:
    if not site.present:
        return
    if name == "any":
        dealt = _deal(site)
    else:
        dealt = decks.Dealt(name, site.leader, None)
        decks.mark_drawn(site.world, name)
    if dealt:
        site.away.met.append(dealt.card)
        site.away.turns.halted = True
        site.stack.frames.append(dealt.frame())


def _deal(site: Site) -> decks.Dealt | None:
    world, content, place = site.world, site.world.content, site.away.place
    danger = content.locations[place].danger * content.balance.hostility_per_danger
    hostile = world.dice.chance(content.balance.hostility[world.chapter - 1] + danger + world.level.hostility)
    return decks.deal(site, content.residents_at[place, hostile], turns.in_line(site), again=True)


def resident_at(frame: SceneFrame, content: Library) -> Resident | None:
    return content.residents.get(frame.card) if frame.node == START else None


def spoils(site: Site) -> dict[str, int]:
    """What the resident of the running scene carries, if it is a resident's."""
    frame = site.stack.frames[-1]
    resident = site.world.content.residents.get(frame.card) if isinstance(frame, SceneFrame) else None
    return dict(resident.carries) if resident else {}


def options(resident: Resident) -> list[str]:
    ways = ["hide", "attack", "flee"] if resident.hostile else ["attack", "pass"]
    return ["trade", *ways] if resident.trader else ways


def way_out(resident: Resident) -> str:
    return "hide" if resident.hostile else "pass"


def stakes(site: Site, frame: SceneFrame, option: str) -> Stakes:
    resident = site.world.content.residents[frame.card]
    match option:
        case "hide":
            odds = per_cent(len(at_least(HIDES_ON)) / 10)
            return Stakes(time=min(HIDING_TIME, site.spare_time), odds=(odds,), fight=100 - odds)
        case "attack" if resident.hostile:
            return Stakes(fight=100)
        case "attack":
            remorse = tuple(Risk(who.id, per_cent(branches.remorse_chance(who))) for who in site.present)
            return Stakes(fight=100, remorse=remorse, after_fight=True)
        case "flee":
            return blows.flight(fight.muster(resident.foes), site.present)
    return NO_STAKES


def decide(site: Site, frame: SceneFrame, decision: Decision) -> None:
    world, resident = site.world, site.world.content.residents[frame.card]
    carried = spoils(site)
    site.stack.frames.pop()
    match decision.option:
        case "trade":
            assert resident.trader is not None
            trade.start(site, resident.trader, decision.who)
        case "hide":
            site.spend_time(HIDING_TIME)
            hidden = world.test("hide", at_least(HIDES_ON), decision.who.id)
            site.tell(Hid(who=decision.who.id, hidden=hidden))
            if not hidden:
                fight.start(site, resident.foes, spoils=carried)
        case "attack":
            # The peaceful do not expect it: the first blow is free, and it is on the party's conscience.
            if not resident.hostile:
                decision.who.credit("cruel")
                world.visits.setdefault(site.away.place, Visit(world.day)).mark = "robbed"
            fight.start(site, resident.foes, not resident.hostile, carried, murder=not resident.hostile)
        case "flee":
            strikes.flee(site, fight.muster(resident.foes), site.present)
            site.head_home()
