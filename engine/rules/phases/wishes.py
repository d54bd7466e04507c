"""Each character's secret wish: dealt in the morning, and fulfilled alone or confided to a housemate."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from engine.content.cards import WishCard
from engine.rules.dealing import conditions, decks
from engine.rules.household import bonds, consent, shares
from engine.rules.scenes import effects
from engine.rules.state import goods
from engine.rules.state.character import WORST, Character
from engine.rules.state.dice import Dice
from engine.rules.state.events.wishes import WishMoved, WishPaid, WishStep
from engine.rules.state.moves import PLAYING, Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.secrets import Cause, Wish
from engine.rules.state.site import Site
from engine.rules.state.stakes import SceneResult, Stakes
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Stage, World

RELIEF = 2
# A fulfilled wish lifts a step of depression again every so many mornings, so it pays to fulfil it early.
REMEMBERED_EVERY = 3
DAYS_TO_ANSWER, DAYS_TO_KEEP = 1, 2
# A wish that was written for somebody like the character is this many times as likely.
_PERSONAL_WEIGHT = 8
_STAGES: tuple[Stage, ...] = ("day", "evening")


def wake(world: World) -> None:
    """In the morning, whoever has no wish gets one, overdue answers lapse, and the fulfilled comfort."""
    for who in world.characters:
        if who.wish and who.wish.granted:
            _remember(world, who, who.wish)
        elif who.wish:
            _lapse(world, who, who.wish)
        elif who.at_home:
            _deal(world, who)


def _deal(world: World, who: Character) -> None:
    """From dice of its own, so that a wish changes no other roll of the campaign."""
    taken = {one.wish.card for one in world.characters if one.wish}
    deck, site = world.content.wishes, Site(world)
    fitting = [
        name for name in deck if name not in taken and conditions.castable(site, deck[name].when, [who])
    ]
    if not fitting:
        return
    weights = {
        name: _PERSONAL_WEIGHT if deck[name].when.personal else 1
        for name in decks.unseen_first(world, fitting)
    }
    who.wish = Wish(Dice(f"{world.dice.seed}:wish:{who.id}").weighted(weights), world.day)
    decks.mark_drawn(world, who.wish.card)
    _record(world, who, "dealt")


def _remember(world: World, who: Character, wish: Wish) -> None:
    if who.at_home and who.states["depression"] and (world.day - wish.granted_on) % REMEMBERED_EVERY == 0:
        world.tell(WishPaid(who=who.id, card=wish.card, remembered=True))
        world.change(who, "depression", -1)


def _lapse(world: World, who: Character, wish: Wish) -> None:
    """Only a promise between the living can be broken."""
    if wish.confidant is None:
        return
    other = world.characters[wish.confidant]
    both_live = who.alive and other.alive
    if both_live and world.day <= wish.due:
        return
    if both_live and wish.answer == "promise":
        wish.answer = "broken"
        bonds.note(world, other, who, Cause.PROMISE_BROKEN)
        _record(world, who, "broken", other)
    else:
        wish.answer = "silence"


def _record(world: World, who: Character, step: WishStep, other: Character | None = None) -> None:
    assert who.wish is not None
    world.tell(WishMoved(who=who.id, card=who.wish.card, step=step, other=other.id if other else None), to=())


def _card(world: World, owner: Character) -> WishCard:
    assert owner.wish is not None
    return world.content.wishes[owner.wish.card]


def _objection(world: World, doer: Character, owner: Character) -> Refusal | None:
    """The price is paid in full, and never with a life. A giver is the consent for the last of a kind."""
    card, shelter = _card(world, owner), world.shelter
    if not owner.at_home:
        return Refusal(Reason.ON_ERRAND, who=owner.id)
    if short := goods.shortage(shelter.stock, card.pay):
        return short
    if len(shelter.boarded) < -card.do.boards:
        return Refusal(Reason.NEEDS_BOARDS, n=-card.do.boards)
    if shelter.cold + card.do.cold > effects.COLDEST:
        return Refusal(Reason.TOO_COLD)
    for who in world.household:
        toll = Counter(card.do.everyone) + Counter(card.do.actor if who is doer else {})
        if any(who.states[state] + by >= WORST for state, by in toll.items()):
            return Refusal(Reason.WORN_OUT, who=who.id)
    if doer.asleep:
        return Refusal(Reason.ASLEEP, who=doer.id)
    if doer is owner and (last := consent.lacking(replace(world, consents=[]), doer, card.pay, {})):
        return Refusal(Reason.NOT_ALONE, what=last[0])
    return shares.spoken_for(world, card.pay)


def _pay(world: World, doer: Character, owner: Character) -> WishPaid:
    assert owner.wish is not None
    card, site = _card(world, owner), Site(world)
    event = world.tell(WishPaid(who=doer.id, card=owner.wish.card))
    site.lose(card.pay)
    effects.apply(site, card.do, doer, provoked=True)
    site.change(owner, "depression", -RELIEF)
    return event


def _stakes(world: World, doer: Character, owner: Character) -> Stakes:
    """Found by paying in a copy of the house, which has what it takes."""
    card = _card(world, owner)
    people = [replace(who, states=who.states.copy()) for who in world.characters]
    shelter = replace(world.shelter, stock=dict(card.pay), boarded=[""] * -card.do.boards)
    trial = replace(world, shelter=shelter, night=replace(world.night), characters=people, news=[])
    paid = _pay(trial, people[doer.id], people[owner.id])
    changes = tuple(change for change in paid.changes if change.kind != "item")
    bond = 0 if doer is owner else bonds.WEIGHTS[_gift(owner)]
    return Stakes(pay=card.pay, results=(SceneResult(100, changes, bond),))


def _gift(owner: Character) -> Cause:
    return Cause.PROMISE_KEPT if owner.wish and owner.wish.answer == "promise" else Cause.GIFT


def _grant(world: World, doer: Character, owner: Character) -> None:
    assert owner.wish is not None
    _pay(world, doer, owner)
    owner.wish.granted_on = world.day
    if doer is owner:
        _record(world, owner, "fulfilled")
        return
    owner.wish.giver = doer.id
    bonds.note(world, doer, owner, _gift(owner))
    _record(world, owner, "gift", doer)


class _WishVerb(Verb[Character]):
    """Its buttons lie in a private message for days, so they last as long as what they offer."""

    stages = PLAYING

    def is_current(self, world: World, stamp: int) -> bool:
        return True

    @abstractmethod
    def offers(self, world: World, subject: Character) -> Iterable[tuple[str, int]]: ...

    def objection(self, world: World, subject: Character, move: Move) -> Refusal | None:
        return None

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return self.offers(world, subject) if world.stage in _STAGES else []

    def knows(self, world: World, subject: Character, move: Move) -> bool:
        return (move.what, move.n) in self.offers(world, subject)

    def refusal(self, world: World, subject: Character, move: Move) -> Refusal | None:
        return self.objection(world, subject, move) if world.stage in _STAGES else Refusal(Reason.WISH_BY_DAY)


class Fulfil(_WishVerb):
    name = VerbName.WISH

    def offers(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return [("", 0)] if subject.wish and not subject.wish.granted else []

    def objection(self, world: World, subject: Character, move: Move) -> Refusal | None:
        return _objection(world, subject, subject)

    def stakes(self, world: World, subject: Character, move: Move) -> Stakes:
        return _stakes(world, subject, subject)

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        _grant(world, subject, subject)


class Confide(_WishVerb):
    """`n` is another player's character. One is asked at a time, and nobody twice."""

    name = VerbName.CONFIDE

    def offers(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        wish = subject.wish
        if wish is None or wish.granted or wish.confidant is not None:
            return []
        others = {seat.player for seat in world.active} - {world.runner(subject)}
        return [("", who.id) for who in world.household if who.player in others and who.id not in wish.told]

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        assert subject.wish is not None
        subject.wish.told.append(move.n)
        subject.wish.answer, subject.wish.due = "", world.day + DAYS_TO_ANSWER
        _record(world, subject, "confided", world.characters[move.n])


class Reply(_WishVerb):
    """To the wish that the character `n` has confided. A promise is kept by a gift."""

    name = VerbName.REPLY

    def offers(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return [
            (reply, who.id)
            for who in world.characters
            if who.alive and who.wish and who.wish.confidant == subject.id
            for reply in (("gift",) if who.wish.answer else ("gift", "promise", "refusal"))
        ]

    def objection(self, world: World, subject: Character, move: Move) -> Refusal | None:
        return _objection(world, subject, world.characters[move.n]) if move.what == "gift" else None

    def stakes(self, world: World, subject: Character, move: Move) -> Stakes:
        if move.what == "gift":
            return _stakes(world, subject, world.characters[move.n])
        if move.what == "promise":
            return Stakes(days=DAYS_TO_KEEP)
        return Stakes(results=(SceneResult(100, (), bonds.WEIGHTS[Cause.REFUSAL]),))

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        owner = world.characters[move.n]
        assert owner.wish is not None
        if move.what == "gift":
            _grant(world, subject, owner)
        elif move.what == "promise":
            owner.wish.answer, owner.wish.due = "promise", world.day + DAYS_TO_KEEP
            _record(world, owner, "promise", subject)
        else:
            owner.wish.answer = "refusal"
            bonds.note(world, subject, owner, Cause.REFUSAL)
            _record(world, owner, "refusal", subject)


VERBS: tuple[Verb[Character], ...] = (Fulfil(), Confide(), Reply())
