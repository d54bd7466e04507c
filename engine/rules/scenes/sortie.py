"""The night's search: choosing a place, and spending time and noise in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import get_args

from engine.content import Library
from engine.content.cards import START, Distance
from engine.rules.dealing import decks, replays
from engine.rules.household import requests
from engine.rules.scenes import encounter, scene
from engine.rules.scenes.common import assists, branches, turns
from engine.rules.scenes.common.procedure import Decision, Procedure, ask
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.sortie import Hushed, Overheard, TimeRanOut
from engine.rules.state.events.story import Chose
from engine.rules.state.frames import LoadFrame, PlainFrame, Prompt, SceneFrame, Stack, Topic
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Sortie, World

TIME: dict[Distance, int] = {"near": 14, "middle": 12, "far": 10}
STEP_TIME = 1
LOOK_TIME, WAIT_QUIETS, NIGHTS_OFF_OFFER = 2, 2, 2
# Whoever explores without being asked stops at this noise.
STOPS_AT_NOISE = 5
_USUAL_CARD_TIME = 2
# The noise up to which each stance keeps searching for an absent player.
_SEARCHES_UNTIL = {None: 0, "cautious": 0, "defensive": 2, "aggressive": 8}
_RETURN_WEIGHT = {"visited": 1, "robbed": 6, "helped": 6}
_NEW_WEIGHT = 2


def refresh_offer(world: World) -> None:
    """Keeps one near, one middle and one far place on offer."""
    places = world.content.locations

    def resting(name: str) -> bool:
        return name in world.visits and world.day - world.visits[name].day <= NIGHTS_OFF_OFFER

    kept = {places[name].distance: name for name in world.offer if not resting(name)}
    for distance in get_args(Distance):
        if distance not in kept:
            ring = [name for name, place in places.items() if place.distance == distance]
            known = {
                n: _RETURN_WEIGHT[world.visits[n].mark] for n in ring if n in world.visits and not resting(n)
            }
            new = decks.unseen_first(world, [name for name in ring if name not in world.visits])
            rolled = world.dice.weighted(
                {name: _NEW_WEIGHT * places[name].weight for name in new} | known or dict.fromkeys(ring, 1)
            )
            kept[distance] = replays.place(world, rolled)
    world.offer = [kept[distance] for distance in get_args(Distance)]


def set_out(world: World, party: list[Character], arms: Iterable[str]) -> Site:
    gear = goods.merged(*({weapon: 1} for weapon in arms))
    frames = Stack([LoadFrame("haul"), PlainFrame("search"), LoadFrame("pack", gear), PlainFrame("route")])
    frames.since = world.seq + 1
    leader = turns.first(world, party)
    world.sortie = Sortie([who.id for who in party], leader.id, list(world.offer), stack=frames)
    world.sortie.turns.opened = world.stamps
    world.sortie.turns.assists = {who.id: who.assist for who in party if who.assist and len(party) > 1}
    world.sortie.left_as = {who.id: dict(who.states) for who in party}
    world.sortie.deeds_before = {who.id: dict(who.deeds) for who in party}
    return Site(world, world.sortie)


class Route(Procedure[PlainFrame]):
    def step(self, site: Site, frame: PlainFrame) -> None:
        ask(
            site, Topic.ROUTE, [site.leader], site.away.offer, requests.favourite(site.world, site.away.offer)
        )

    def stakes(self, site: Site, frame: PlainFrame, choosers: Sequence[Character], option: str) -> Stakes:
        return Stakes(stay=TIME[site.world.content.locations[option].distance])

    def decide(self, site: Site, frame: PlainFrame, decision: Decision) -> None:
        visit = site.world.visits.get(decision.option)
        site.away.place, site.away.found_as = decision.option, visit.mark if visit else None
        site.away.time = self.stakes(site, frame, [decision.who], decision.option).stay
        players = len({who.player for who in site.present})
        site.away.turns.share = min(STEP_TIME + _USUAL_CARD_TIME, site.away.time // players)
        site.stack.frames.pop()


def time_for(sortie: Sortie, option: str, content: Library) -> int:
    special = content.locations[sortie.place].special_time
    steps = dict.fromkeys(("explore", "onward", "wait"), STEP_TIME)
    return (steps | {"look": LOOK_TIME, "special": special, "home": 0})[option]


class Search(Procedure[PlainFrame]):
    def step(self, site: Site, frame: PlainFrame) -> None:
        sortie = site.away
        if sortie.alarm:
            sortie.alarm = False
            site.tell(Overheard())
            if not assists.warned(site):
                encounter.meet(site)
        elif (exhausted := any(who.asleep for who in site.present)) or not sortie.time:
            site.tell(TimeRanOut(exhausted=exhausted))
            site.head_home()
        else:
            self._next_step(site)

    def _next_step(self, site: Site) -> None:
        sortie = site.away
        turns.pass_on(site)
        once = [option for option in ("look", "special") if option not in sortie.spent]
        last_call = _last_call(site, once)
        if not last_call and _goes_on(site):
            site.tell(Chose(who=sortie.leader, topic=Topic.SEARCH, option="onward", personal=False))
            turns.take(site, site.leader)
            site.spend_time(time_for(sortie, "onward", site.world.content))
            _explore(site)
            return
        if sortie.turns.halted:
            sortie.turns.halted, sortie.turns.onward = False, []
        _keep_going(site, site.leader, onward=False)
        sortie.spent += ["last_call"] * last_call
        waiting = ["wait"] if sortie.noise > 1 else []
        ask(site, Topic.SEARCH, [site.leader], ["onward", "explore", *once, *waiting, "home"], "home")

    def stakes(self, site: Site, frame: PlainFrame, choosers: Sequence[Character], option: str) -> Stakes:
        quiet = min(WAIT_QUIETS, site.away.noise - 1) if option == "wait" else 0
        content = site.world.content
        stakes = Stakes(time=time_for(site.away, option, content), noise=-quiet)
        if option not in ("look", "special"):
            return stakes
        place = content.locations[site.away.place]
        eases, brings = branches.prospects(content.stories[place.look if option == "look" else place.special])
        return replace(stakes, eases=eases, brings=brings)

    def refusal(self, site: Site, frame: PlainFrame, who: Character, option: str) -> Refusal | None:
        needed = time_for(site.away, option, site.world.content)
        if late := turns.time_refusal(site, needed):
            return late
        return _special_refusal(site, who) if option == "special" else None

    def default(self, site: Site, frame: PlainFrame, who: Character, prompt: Prompt) -> str:
        bold = site.away.noise <= _SEARCHES_UNTIL[who.stance] and who.states["wounds"] < 2
        return "explore" if bold else "home"

    def decide(self, site: Site, frame: PlainFrame, decision: Decision) -> None:
        sortie, option = site.away, decision.option
        price = self.stakes(site, frame, [decision.who], option)
        turns.take(site, decision.who)
        site.spend_time(price.time)
        _keep_going(site, decision.who, option == "onward")
        if option == "home":
            site.head_home()
        elif option == "wait":
            site.make_noise(price.noise)
        elif option in ("onward", "explore"):
            _explore(site)
        else:
            sortie.spent.append(option)
            place = site.world.content.locations[sortie.place]
            card = place.look if option == "look" else place.special
            decks.mark_drawn(site.world, card)
            site.stack.frames.append(SceneFrame(card, START, decision.who.id))


def _special_refusal(site: Site, who: Character) -> Refusal | None:
    return scene.nothing_to_do(site, site.world.content.locations[site.away.place].special, who)


def _keep_going(site: Site, who: Character, onward: bool) -> None:
    """It is the player's choice, so it holds for all of their characters."""
    sortie = site.away
    own = [one for one in sortie.party if site.world.characters[one].player == who.player]
    sortie.turns.onward = [one for one in sortie.turns.onward if one not in own] + own * onward


def _last_call(site: Site, once: list[str]) -> bool:
    """Whether one more card could leave no time for what is done once a visit. It comes once a sortie."""
    sortie = site.away
    spare = (sortie.time - time_for(sortie, option, site.world.content) for option in once)
    return "last_call" not in sortie.spent and any(0 <= left <= _USUAL_CARD_TIME for left in spare)


def _goes_on(site: Site) -> bool:
    """Whether the leader has asked not to be asked, and nothing has come up that is worth a thought."""
    sortie, leader = site.away, site.leader
    return (
        leader.id in sortie.turns.onward
        and bool(turns.attentive(site, [leader]))
        and not (sortie.turns.halted or sortie.noise >= STOPS_AT_NOISE)
    )


def _explore(site: Site) -> None:
    sortie, content, party = site.away, site.world.content, turns.in_line(site)
    dealt = None
    if "trial" not in sortie.spent:
        trials = content.trials_at[sortie.place]
        if dealt := decks.deal(site, trials, party, content.balance.sortie_trial):
            sortie.spent.append("trial")
            sortie.met.append(dealt.card)
    for place, chance in ((sortie.place, content.balance.local_card), ("", 100)):
        if not dealt:
            dealt = decks.deal(site, content.exploration_at[place], party, chance, again=not place)
    if dealt:
        site.stack.frames.append(dealt.frame())


class Hush(Verb[Character]):
    """Once a sortie, the burglar takes 5 off the noise just before the next check."""

    name, stages = VerbName.HUSH, ("night",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        sortie = world.sortie
        searching = (
            sortie
            and sortie.stack.prompt
            and sortie.stack.prompt.topic in (Topic.SEARCH, Topic.SCENE, Topic.ENCOUNTER)
        )
        if not sortie or not searching or not subject.has_skill("burglar") or "hush" in sortie.spent:
            return []
        return [("", 0)] if subject in Site(world, sortie).present else []

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        site = Site(world, world.sortie)
        site.away.spent.append("hush")
        site.away.hushed = True
        site.tell(Hushed(who=subject.id))


class Onward(Verb[Character]):
    """`n` is 1 to explore without being asked from the next step on, and 0 to be asked again."""

    name, stages = VerbName.ONWARD, ("night",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        searching = world.sortie and any(frame.kind == "search" for frame in world.sortie.stack.frames)
        return [("", 0), ("", 1)] if searching and subject in Site(world, world.sortie).present else []

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        site = Site(world, world.sortie)
        turns.rejoin(site, player)
        _keep_going(site, subject, bool(move.n))
