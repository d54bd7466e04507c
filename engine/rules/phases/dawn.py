"""Dawn, in order: diary, treatment, drink, cold, fate, traits, drink, bonuses, deaths, grief."""

from collections.abc import Iterable

from engine.content.terms import State
from engine.rules.dealing import decks
from engine.rules.household import deaths, shares, traits
from engine.rules.phases import goals, perks
from engine.rules.scenes import effects
from engine.rules.state.character import WORST, Character
from engine.rules.state.events.household import Chilled, DiaryWritten, Drank, TraitFired, Treated
from engine.rules.state.events.story import FateDealt
from engine.rules.state.moves import WAKING, Move, Verb
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World, at_least

HANGOVER = {"alcohol": 1, "moonshine": 2}
FACES_A_COLD = 2
HERBS_HEAL_ON, WORSENS_UP_TO, MENDS_ON = 6, 3, 9
_AILMENTS: tuple[State, ...] = ("wounds", "illness")


def diary_room(who: Character) -> int:
    return min(who.states["depression"], WORST - who.states["fatigue"]) if who.sheet.skill == "diarist" else 0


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


def resolve(world: World) -> None:
    site, people, given = Site(world), world.household, shares.proposal(world)
    for who in people:
        _write_diary(world, who)
    for who in people:
        who.treated = []
        for ailment in _AILMENTS:
            if who.states[ailment]:
                _treat(site, who, ailment, given[who.id, ailment])
    for who in people:
        _drink(site, who, given.get((who.id, "drink"), shares.NONE))
    _chill(world)
    _fate(site)
    prompted = {event.who for event in world.news if isinstance(event, TraitFired)}
    for who in people:
        if who.id not in prompted:
            traits.fire_at_dawn(site, who)
    for who in sorted(people, key=lambda who: -who.states["depression"]):
        if 0 < who.nightcap <= who.states["depression"]:
            _drink(site, who, next((item for item in HANGOVER if item in site.items), shares.NONE))
    goals.judge(world)
    perks.hand_out(world)
    deaths.check(world)
    deaths.grieve(world)


def _write_diary(world: World, who: Character) -> None:
    if amount := min(who.plan.diary, diary_room(who)):
        world.tell(DiaryWritten(who=who.id))
        who.reveal("diarist")
        world.change(who, "depression", -amount)
        world.change(who, "fatigue", amount)


def _treat(site: Site, who: Character, ailment: State, item: str) -> None:
    world = site.world
    world.tell(Treated(who=who.id, ailment=ailment, item=item))
    if item == shares.NONE:
        face = world.roll("untreated", who=who.id)
        mends = face >= MENDS_ON and who.role in ("bed", "floor")
        world.change(who, ailment, (face <= WORSENS_UP_TO) - mends)
        return
    site.lose({item: 1})
    who.treated.append(item)
    heals = item != "herbal_medicine" or world.test("herbs", at_least(HERBS_HEAL_ON), who.id)
    world.change(who, ailment, -heals)


def _drink(site: Site, who: Character, item: str) -> None:
    if item != shares.NONE and who.states["depression"]:
        site.tell(Drank(who=who.id, item=item))
        site.lose({item: 1})
        site.world.change(who, "depression", -1)
        site.world.change(who, "fatigue", HANGOVER[item])


def _chill(world: World) -> None:
    if up_to := chill_up_to(world):
        world.tell(Chilled())
        for who in world.household:
            world.change(who, "illness", not world.test("chill", at_least(up_to + 1), who.id))


def _fate(site: Site) -> None:
    """One twist; and after an earlier choice has come back, a second one if it too is due."""
    content = site.world.content
    for chance in (content.balance.fate, 0):
        dealt = decks.deal(site, content.fate_deck, decks.shuffled(site.world, site.present), chance)
        if dealt is None:
            return
        site.tell(FateDealt(who=dealt.actor.id, card=dealt.card, recalled=dealt.recalled))
        effects.apply(site, content.fate[dealt.card].do, dealt.actor)
