"""Meeting a resident: besides what the card lets one say, there is trade, hiding, attack and flight."""

from engine.content import library
from engine.content.cards import START, Resident
from engine.rules.dealing import decks
from engine.rules.scenes import fight, trade
from engine.rules.scenes.procedure import Decision
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Ground
from engine.rules.state.world import Visit, at_least

HIDES_ON = 5


def meet(ground: Ground, name: str = "any") -> None:
    if not ground.present:
        return
    if name == "any":
        dealt = _deal(ground)
    else:
        dealt = decks.Dealt(name, ground.leader, None)
        decks.mark_drawn(ground.world, name)
    if dealt:
        ground.away.met.append(dealt.card)
        ground.stack.frames.append(dealt.frame())


def _deal(ground: Ground) -> decks.Dealt | None:
    world, content, place = ground.world, library(), ground.away.place
    danger = content.locations[place].danger * content.balance.hostility_per_danger
    hostile = world.dice.chance(content.balance.hostility[world.chapter - 1] + danger + world.level.hostility)
    return decks.deal(ground, content.residents_at[place, hostile], ground.led, again=True)


def resident_at(frame: SceneFrame) -> Resident | None:
    return library().residents.get(frame.card) if frame.node == START else None


def spoils(ground: Ground) -> dict[str, int]:
    """What the resident of the running scene carries, if it is a resident's."""
    frame = ground.stack.frames[-1]
    resident = library().residents.get(frame.card) if isinstance(frame, SceneFrame) else None
    return dict(resident.carries) if resident else {}


def options(resident: Resident) -> list[str]:
    ways = ["hide", "attack", "flee"] if resident.hostile else ["attack", "pass"]
    return ["trade", *ways] if resident.trader else ways


def way_out(resident: Resident) -> str:
    return "hide" if resident.hostile else "pass"


def decide(ground: Ground, frame: SceneFrame, decision: Decision) -> None:
    world, resident = ground.world, library().residents[frame.card]
    carried = spoils(ground)
    ground.stack.frames.pop()
    match decision.option:
        case "trade":
            assert resident.trader is not None
            trade.start(ground, resident.trader, decision.who)
        case "hide":
            ground.spend_time(1)
            hidden = world.test("hide", at_least(HIDES_ON), decision.who.id)
            ground.tell("hiding", decision.who.id, hidden=hidden)
            if not hidden:
                fight.start(ground, resident.foes, spoils=carried)
        case "attack":
            # The peaceful do not expect it: the first blow is free, and it is on the party's conscience.
            if not resident.hostile:
                decision.who.credit("cruel")
                world.visits.setdefault(ground.away.place, Visit(world.day)).mark = "robbed"
            fight.start(ground, resident.foes, not resident.hostile, carried, murder=not resident.hostile)
        case "flee":
            fight.flee(ground, fight.muster(resident.foes), ground.present)
            ground.head_home()
