"""What to answer on a sortie, from what its screen shows. Matters of conscience get no advice."""

from collections import Counter
from collections.abc import Sequence

from engine.content.terms import State
from engine.rules.advice import searches, tactics
from engine.rules.advice.evening import WHY_WANTED
from engine.rules.advice.needs import Needs
from engine.rules.household import wants
from engine.rules.household.risk import BADLY_HURT
from engine.rules.scenes.fighting import blows
from engine.rules.scenes.fighting.tactics.field import survey
from engine.rules.scenes.sortie import STOPS_AT_NOISE, TIME
from engine.rules.state.advice import Tip, Why
from engine.rules.state.character import Character
from engine.rules.state.frames import Assist, FightFrame, SceneFrame, Topic
from engine.rules.state.moves import Option
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes
from engine.rules.state.world import World

# A place's appeal: for each rumour of what is lacking, each useful litre and each housemate's call.
_A_RUMOUR, _A_LITRE, _A_CALL = 2.5, 1.5, 1.5
_ALWAYS_WANTED = {"food": 2, "bandages": 1}
_CURES: tuple[tuple[str, State], ...] = (("bandages", "wounds"), ("medicine", "illness"))
# Against it: for each point of danger in each chapter, and for having been searched.
_A_DANGER, _PICKED_OVER = 0.4, 3.0
_WORTH_WAITING = 3
# In the points of `Needs`: a unit of time, a fight, and a bad conscience.
_WORTH_A_STEP, _A_FIGHT, _A_REMORSE = 2.0, 20.0, 8.0
_WOUNDS_WORTH_A_NIGHT = 5.0


def suggestion(site: Site, options: Sequence[Option]) -> Tip | None:
    """`site` is as the scavenger sees it. A bag's advice is the draft that it opens with."""
    prompt, allowed = site.stack.prompt, {one.move.what: one for one in options if not one.refusal}
    if prompt is None or not allowed:
        return None
    match prompt.topic:
        case Topic.ROUTE:
            return place(site.world, list(allowed))
        case Topic.SEARCH:
            return _step(site, allowed)
        case Topic.SCENE:
            return searches.way(site, allowed)
        case Topic.ENCOUNTER:
            return _way_past(site, allowed)
        case Topic.FIGHT:
            return _blow(site, allowed)
        case Topic.TERMS:
            return Tip("accept", Why.WOUNDS)
        case Topic.REROLL:
            return Tip(prompt.default, Why.ODDS)
    return None


def assist(site: Site, who: Character) -> Assist | None:
    """For a companion who has not chosen. A second try costs less time than a warning, and saves more."""
    return None if who.id in site.away.turns.assists or len(site.present) < 2 else "help"


def place(world: World, offer: Sequence[str]) -> Tip:
    calls = list(world.night.places.values())
    sought = Counter([*wants.lacking(world), *set(world.night.things.values())])
    sought.update(_ALWAYS_WANTED)
    for want, ailment in _CURES:
        sought[want] += (1 + sum(who.states[ailment] for who in world.household)) // 2
    room = min(len(world.household), world.water_cap - world.shelter.stock.get("water", 0))

    def draws(name: str) -> dict[Why, float]:
        found = {Why.FINDS: 0.0, Why.ASKED: _A_CALL * calls.count(name)}
        for want in wants.rumours(world.content, name):
            why = WHY_WANTED.get(want, Why.ASKED)
            if want == "water":
                found[why] = _A_LITRE * min(room, wants.water_at(world, name))
            elif want in sought:
                found[why] = found.get(why, 0) + _A_RUMOUR * sought[want]
        return found

    def appeal(name: str) -> float:
        location = world.content.locations[name]
        against = _A_DANGER * location.danger * world.chapter + _PICKED_OVER * (name in world.visits)
        return sum(draws(name).values()) + TIME[location.distance] / 4 - against

    best = max(offer, key=appeal)
    reasons = draws(best)
    return Tip(best, max(reasons, key=reasons.__getitem__))


def _step(site: Site, allowed: dict[str, Option]) -> Tip:
    trip = site.away
    if any(who.states["wounds"] > BADLY_HURT for who in site.present):
        return Tip("home", Why.WOUNDS)
    if trip.noise >= STOPS_AT_NOISE and "wait" in allowed and trip.time >= _WORTH_WAITING:
        return Tip("wait", Why.NOISE)
    for step in ("special", "look"):
        if step in allowed and (why := _promise(site, allowed[step].stakes)):
            return Tip(step, why)
    return Tip("onward", Why.TIME) if "onward" in allowed else Tip("home", Why.FINDS)


def _promise(site: Site, stakes: Stakes) -> Why | None:
    """What the house or the party needs, of all that the step's button says it may bring."""
    needs = Needs(site.world)
    worth, why = max((needs.of(item) for item in stakes.brings), default=(0, None))
    if worth >= _WORTH_A_STEP * stakes.time:
        return why
    felt = (state for who in site.present for state, level in who.states.items() if level)
    return Why.RELIEF if any(state in stakes.eases for state in felt) else None


def _way_past(site: Site, allowed: dict[str, Option]) -> Tip | None:
    """Only past somebody hostile: how to treat the peaceful is a matter of conscience."""
    frame = site.stack.frames[-1]
    assert isinstance(frame, SceneFrame)
    if not site.world.content.residents[frame.card].hostile:
        return None
    needs = Needs(site.world)

    def price(option: str) -> float:
        stakes = allowed[option].stakes
        remorse = sum(risk.chance for risk in stakes.remorse)
        return needs.loss(stakes.pay) + stakes.time + (_A_FIGHT * stakes.fight + _A_REMORSE * remorse) / 100

    return Tip(min((option for option in allowed if option != "flee"), key=price), Why.PEACE)


def _blow(site: Site, allowed: dict[str, Option]) -> Tip:
    """Flight costs a blow in the back and the rest of the night, so a short fight is seen through."""
    frame = site.stack.frames[-1]
    assert isinstance(frame, FightFrame)
    if frame.tactics:
        field = survey(site, frame)
        return tactics.suggestion(field, field.place_of(next(iter(allowed.values())).move.n), allowed)
    strikes = {what: option.stakes for what, option in allowed.items() if option.stakes.damage}
    best = max(strikes, key=lambda what: _force(strikes[what]))
    if _gravity(strikes[best]) > _gravity(allowed["flee"].stakes):
        return Tip("flee", Why.WOUNDS)
    standing = [foe for foe in frame.foes if not foe.down]
    to_fell = standing[: (len(frame.foes) + 1) // 2 - (len(frame.foes) - len(standing))]
    rounds = sum(blows.endurance(to_fell)) / (_force(strikes[best]) * len(site.present))
    wounds = (rounds - 1 - frame.ambush) * sum(_force(blows.threat(foe)) for foe in standing)
    return Tip("flee", Why.OUTMATCHED) if wounds > _WOUNDS_WORTH_A_NIGHT else Tip(best, Why.ODDS)


def _force(stakes: Stakes) -> float:
    """The wounds that an attack deals on average."""
    damage = stakes.damage
    return max(stakes.odds, default=0) / 100 * (damage.least + damage.most) / 2 if damage else 0


def _gravity(stakes: Stakes) -> int:
    return sum(risk.chance for risk in (*stakes.deaths, *stakes.brinks))
