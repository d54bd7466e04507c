"""Dawn, in order: diary, treatment, drink, cold, traits, fate, drink, bonuses, deaths, grief, the goal."""

from collections.abc import Iterable, Mapping

from engine.content.terms import State
from engine.rules.dealing import decks
from engine.rules.household import deaths, shares, steps, traits
from engine.rules.phases import goals, perks
from engine.rules.scenes import effects
from engine.rules.state.character import WORST, Character, Role
from engine.rules.state.events.household import Chilled, DiaryWritten, Drank, Treated
from engine.rules.state.events.story import FateDealt
from engine.rules.state.moves import WAKING, Move, Verb
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

FACES_A_COLD = 2
AILMENTS: tuple[State, ...] = ("wounds", "illness")


def diary_room(who: Character) -> int:
    return min(who.states["depression"], WORST - who.states["fatigue"]) if who.has_skill("diarist") else 0


def chill_up_to(world: World) -> int:
    """The highest d10 face on which the cold makes someone ill."""
    return max(0, min(10, FACES_A_COLD * (world.shelter.cold - len(world.shelter.boarded))))


class Diary(Verb[Character]):
    name, stages = VerbName.DIARY, ("dawn",)

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        room = diary_room(subject)
        return [("", amount) for amount in range(room + 1)] if room else []

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.plan.diary = move.n


class Nightcap(Verb[Character]):
    """The standing order for the second drink: the depression at which to take it, or 0 for never."""

    name, stages, standing = VerbName.NIGHTCAP, WAKING, True

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return [("", level) for level in range(WORST + 1)]

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.nightcap = move.n


def slept(role: Role | None) -> bool:
    return role in ("bed", "floor")


def can_drink(states: Mapping[State, int]) -> bool:
    return states["depression"] > 0 and states["fatigue"] < WORST


def wants_nightcap(who: Character, states: Mapping[State, int]) -> bool:
    return 0 < who.nightcap <= states["depression"] and can_drink(states)


def resolve(world: World) -> None:
    """Someone on an errand meets the cold too, and nobody treats them."""
    site, people, given = Site(world), world.household, shares.proposal(world)
    living = [who for who in world.characters if who.alive]
    shares.tell_withheld(world, given)
    for who in people:
        _write_diary(world, who)
    for who in living:
        who.treated = []
        for ailment in AILMENTS:
            if who.states[ailment]:
                _treat(site, who, ailment, given.get((who.id, ailment), shares.NONE))
    for who in people:
        _drink(site, who, given.get((who.id, "drink"), shares.NONE))
    if up_to := chill_up_to(world):
        world.tell(Chilled())
        for who in living:
            steps.take(world, who, steps.chill(up_to))
    traits.fire_at_dawn(site)
    _fate(site)
    for who in sorted(people, key=lambda who: -who.states["depression"]):
        if wants_nightcap(who, who.states):
            _drink(site, who, next((item for item in steps.HANGOVER if item in site.items), shares.NONE))
    won = goals.verdict(world)
    perks.hand_out(world)
    deaths.check(world)
    deaths.grieve(world)
    # A goal's price waits for the grief, which could otherwise take its 3 to a 4. Its reward may be a perk.
    goals.judge(world, won)
    perks.hand_out(world)


def _write_diary(world: World, who: Character) -> None:
    if amount := min(who.plan.diary, diary_room(who)):
        world.tell(DiaryWritten(who=who.id))
        who.reveal("diarist")
        steps.take(world, who, *steps.diary(amount))


def _treat(site: Site, who: Character, ailment: State, item: str) -> None:
    site.tell(Treated(who=who.id, ailment=ailment, item=item))
    if item != shares.NONE:
        site.lose({item: 1})
        who.treated.append(item)
    steps.take(site.world, who, steps.treatment(ailment, item, slept(who.role)))


def _drink(site: Site, who: Character, item: str) -> None:
    if item != shares.NONE and can_drink(who.states):
        site.tell(Drank(who=who.id, item=item))
        site.lose({item: 1})
        steps.take(site.world, who, *steps.drink(item))


def _fate(site: Site) -> None:
    """One twist; and after an earlier choice has come back, a second one if it too is due.

    It follows the dice and passes over anyone at the brink, so that an unseen card decides no life.
    """
    content = site.world.content
    actors = [who for who in site.present if not deaths.fatal(who.states)]
    for chance in (content.balance.fate, 0):
        dealt = decks.deal(site, content.fate_deck, decks.shuffled(site.world, actors), chance)
        if dealt is None:
            return
        site.tell(FateDealt(who=dealt.actor.id, card=dealt.card, recalled=dealt.recalled))
        do = content.fate[dealt.card].do
        guilty = next((who for who in site.present if who.id == dealt.recalled), None)
        if guilty and do.someone.keys() == {"depression"}:
            # The card names whoever made the choice, so the remorse cannot be another's.
            site.change(guilty, "depression", do.someone["depression"])
            do = do.model_copy(update={"someone": {}})
        effects.apply(site, do, dealt.actor)
