"""What lies down an option of a card for each character: an empathy test, a fatal state, a fight."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.content.cards import START, Choice, SceneCard
from engine.content.terms import Effects, State
from engine.rules.household import deaths
from engine.rules.scenes.common import assists, checks
from engine.rules.state import goods
from engine.rules.state.character import FATAL, WORST, Character
from engine.rules.state.events import Change
from engine.rules.state.site import Site
from engine.rules.state.stakes import Cost, Risk, Stakes, per_cent

_WHOM = ("actor", "everyone", "someone", "neediest")
_HARMS: tuple[State, ...] = ("wounds", "illness")


class _Outlook(NamedTuple):
    """Chances, from 0 to 1."""

    fight: float = 0
    remorse: float = 0
    remorse_after_fight: float = 0
    death: float = 0
    brink: float = 0


class _Course(NamedTuple):
    """What one way down the branch has done to the character. `levels` are those of the fatal states."""

    levels: tuple[int, ...]
    shaken: bool = False
    shaken_after_fight: bool = False
    fought: bool = False
    covered: bool = False

    def changed(self, states: Mapping[State, int]) -> "_Course":
        """What follows a fight depends on how it goes, and its own screens tell that."""
        if self.fought:
            return self
        levels = (level + states.get(state, 0) for state, level in zip(FATAL, self.levels, strict=True))
        return self._replace(levels=tuple(max(0, min(WORST, level)) for level in levels))


def remorse_chance(who: Character) -> float:
    """That an empathy test is failed."""
    return who.sheet.empathy / 10


def risks(site: Site, card: SceneCard, choice: Choice, doers: Sequence[Character]) -> Stakes:
    """For whichever of `doers` will act. Where the card asks again, only what no answer avoids is counted."""
    ahead = list(_effects_ahead(card, (choice.go, choice.fail)))
    shared = any(do.everyone or do.someone or do.neediest or do.empathy == "everyone" for do in ahead)
    if not shared and not any(do.actor or do.empathy or do.fight for do in ahead):
        return Stakes()
    outlooks = {
        (who.id, doer.id): _Walk(site, card, doer, who).choice(choice, _Course(_levels(who)))
        for doer in doers
        for who in (site.present if shared or site.sortie else [doer])
    }
    late = any(outlook.remorse_after_fight for outlook in outlooks.values())

    def each(field: str) -> tuple[Risk, ...]:
        chances = {pair: per_cent(getattr(outlook, field)) for pair, outlook in outlooks.items()}
        return tuple(_by_character(chances, len(doers) > 1))

    return Stakes(
        fight=per_cent(max(outlook.fight for outlook in outlooks.values())),
        remorse=each("remorse") or each("remorse_after_fight"),
        after_fight=late and not each("remorse"),
        deaths=each("death"),
        brinks=each("brink"),
    )


def harm(card: SceneCard, choice: Choice) -> dict[str, int]:
    """The worst that a failed check or bad luck does to one person, short of a fight or another question."""

    def worst(name: str, state: State) -> int:
        if not name:
            return 0
        node = card.nodes[name]
        do = node.do
        here = sum(max(0, each.get(state, 0)) for each in (getattr(do, whom) for whom in _WHOM))
        ahead = () if node.options or do.fight else node.exits()
        return here + max((worst(after, state) for after in ahead), default=0)

    bad = [choice.fail] if choice.check else _first_roll(card, choice.go)
    return {state: n for state in _HARMS if (n := max((worst(name, state) for name in bad), default=0))}


def _first_roll(card: SceneCard, name: str) -> list[str]:
    """Its rows, if it comes before any fight or question. What lies before it is among the `costs`."""
    while name and not (node := card.nodes[name]).options and not node.do.fight:
        if node.roll:
            return list(node.roll.values())
        name = node.go
    return []


def costs(card: SceneCard, choice: Choice, boarded: int, items: Mapping[str, int]) -> tuple[Cost, ...]:
    """Of a choice with no check, as far as the first roll, fight or question.

    `boarded` and `items` are what there is to lose.
    """
    totals: Counter[tuple[Change, str]] = Counter()
    left = goods.without(items, choice.pay)
    name, boards = "" if choice.check else choice.go, (Change("boards", "", -1), "")
    while name:
        node = card.nodes[name]
        do = node.do
        for whom in _WHOM:
            for state, by in getattr(do, whom).items():
                totals[Change("state", state, 1), whom] += by
        totals[Change("cold", "", 1), ""] += do.cold
        totals[boards] = min(boarded, totals[boards] - do.boards)
        for item, count in do.lose.items():
            lost = Change("item", item, -1), ""
            totals[lost] = min(left.get(item, 0), totals[lost] + count)
        if do.raid:
            totals[Change("raid", "theft", 1), ""] += do.raid.theft
            totals[Change("raid", "wounds", 1), ""] += do.raid.wounds
        name = "" if node.options or node.roll or do.fight else node.go
    return tuple(Cost(unit._replace(by=unit.by * n), whom) for (unit, whom), n in totals.items() if n > 0)


def prospects(card: SceneCard) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The states that some way through the card eases, and the goods that some way brings."""
    ahead = list(_effects_ahead(card, [START]))
    eased = (state for do in ahead for whom in _WHOM for state, by in getattr(do, whom).items() if by < 0)
    return tuple(dict.fromkeys(eased)), tuple(dict.fromkeys(item for do in ahead for item in do.gain))


def _levels(who: Character) -> tuple[int, ...]:
    return tuple(who.states[state] for state in FATAL)


def _effects_ahead(card: SceneCard, names: Iterable[str]) -> Iterator[Effects]:
    for name in filter(None, names):
        yield card.nodes[name].do
        yield from _effects_ahead(card, card.nodes[name].exits())


def _by_character(chances: Mapping[tuple[int, int], int], open_: bool) -> Iterator[Risk]:
    """`chances` are by character and doer."""
    for who in dict.fromkeys(who for who, _ in chances):
        acting = chances.get((who, who), 0)
        standing_by = max((n for (one, doer), n in chances.items() if one == who != doer), default=0)
        if standing_by:
            yield Risk(who, standing_by)
        if acting and acting != standing_by:
            yield Risk(who, acting, if_doer=open_)


def _mean(weighted: Iterable[tuple[float, _Outlook]]) -> _Outlook:
    scaled = ([share * chance for chance in outlook] for share, outlook in weighted)
    return _Outlook(*map(sum, zip(*scaled, strict=True)))


class _Walk:
    """Follows `doer` down a card, and watches what becomes of `who`."""

    def __init__(self, site: Site, card: SceneCard, doer: Character, who: Character) -> None:
        self.site, self.card, self.doer, self.who = site, card, doer, who

    def choice(self, choice: Choice, course: _Course) -> _Outlook:
        if not choice.check:
            return self._node(choice.go, course)
        odds = checks.chance(self.site, choice, self.doer)
        return _mean([(odds, self._node(choice.go, course)), (1 - odds, self._node(choice.fail, course))])

    def _node(self, name: str, course: _Course) -> _Outlook:
        if not name:
            return self._end(course)
        courses = self._suffer(self.card.nodes[name].do, course)
        return _mean((chance, self._leave(name, after)) for after, chance in courses.items())

    def _leave(self, name: str, course: _Course) -> _Outlook:
        node = self.card.nodes[name]
        if node.options:
            return _Outlook(
                *map(min, zip(*(self.choice(c, course) for c in node.options.values()), strict=True))
            )
        if node.roll:
            tops = sorted(node.roll)
            rows = zip([0, *tops], tops, strict=False)
            return _mean(((top - below) / 10, self._node(node.roll[top], course)) for below, top in rows)
        return self._node(node.go, course)

    def _end(self, course: _Course) -> _Outlook:
        states: dict[State, int] = dict(zip(FATAL, course.levels, strict=True))
        worse = len(deaths.fatal(states)) > len(deaths.fatal(self.who.states))
        dies = deaths.past_saving(states, self.who.story_points)
        return _Outlook(
            course.fought, course.shaken, course.shaken_after_fight, worse and dies, worse and not dies
        )

    def _suffer(self, do: Effects, start: _Course) -> dict[_Course, float]:
        courses = {start: 1.0}
        for effect in do.given:
            before, courses = courses, defaultdict(float)
            for course, chance in before.items():
                for after, share in self._effect(effect, do, course):
                    courses[after] += chance * share
        return courses

    def _effect(self, effect: str, do: Effects, course: _Course) -> list[tuple[_Course, float]]:
        who, present = self.who, self.site.present
        match effect:
            case "actor":
                return self._on_the_actor(do, course)
            case "everyone":
                return [(course.changed(do.everyone), 1)]
            case "someone":
                return [(course.changed(do.someone), 1 / len(present)), (course, 1 - 1 / len(present))]
            case "neediest":
                mine = (s for s in do.neediest if who is max(present, key=lambda one: one.states[s]))
                return [(course.changed({state: do.neediest[state] for state in mine}), 1)]
            case "empathy" if do.empathy == "everyone" or (do.empathy and who is self.doer):
                shaken = course.changed({"depression": 1})
                shaken = (
                    shaken._replace(shaken_after_fight=True)
                    if course.fought
                    else shaken._replace(shaken=True)
                )
                return [(shaken, remorse_chance(who)), (course, 1 - remorse_chance(who))]
            case "fight" if do.fight:
                return [(course._replace(fought=True), 1)]
        return [(course, 1)]

    def _on_the_actor(self, do: Effects, course: _Course) -> list[tuple[_Course, float]]:
        own = do.actor if self.who is self.doer else {}
        coverer = None if course.covered else assists.shield(self.site, do, self.doer)
        if coverer is None:
            return [(course.changed(own), 1)]
        taken: dict[State, int] = own | {"wounds": do.actor["wounds"] * (self.who is coverer)}
        covered = course.changed(taken)._replace(covered=True)
        return [(covered, assists.COVERS), (course.changed(own), 1 - assists.COVERS)]
