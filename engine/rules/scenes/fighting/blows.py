"""What the dice of a fight can do: each blow, the worth of a reroll, and the chance to fall."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from engine.rules.household import deaths
from engine.rules.scenes.common import branches
from engine.rules.scenes.fighting import weapons
from engine.rules.state.character import WORST, Character, Rerolls
from engine.rules.state.events.fight import Mishap
from engine.rules.state.frames import FightFrame, Foe, Throw
from engine.rules.state.moves import WAKING, Move, Verb
from engine.rules.state.stakes import Damage, Risk, Stakes, per_cent
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

FACES = range(1, 7)
BURST = "rifle_twice"
REFLEXES_SPARE = 2
MISHAPS: tuple[Mishap, ...] = ("noise", "noise", "dropped", "lost", "terms", "stumbled")
_HABITS: tuple[Rerolls, ...] = get_args(Rerolls)


def harm(table: str, face: int) -> int:
    """The shotgun's 3 fells anybody. The axe's, which turns a raid away, is a miss here."""
    return (
        WORST if (table, weapons.read(table, face)) == ("shotgun", "special") else weapons.damage(table, face)
    )


def weapon_of(option: str) -> tuple[str, int]:
    """The weapon that an answer names, and the number of its dice."""
    return ("rifle", 2) if option == BURST else (option, 1)


def table_of(foe: Foe) -> str:
    return "fists" if foe.empty else foe.arms


def shoots(foe: Foe) -> bool:
    return table_of(foe) in weapons.GUNS


def won(left: Sequence[int]) -> bool:
    """`left` is what each foe can still endure. They fall back at half losses."""
    return 2 * left.count(0) >= len(left)


def endurance(foes: Iterable[Foe]) -> tuple[int, ...]:
    return tuple(max(0, foe.endures - foe.wounds) for foe in foes)


def dodger(runners: Iterable[Character]) -> Character | None:
    return next((who for who in runners if who.has_skill("quick_reflexes")), None)


def _struck(left: tuple[int, ...], by: int) -> tuple[int, ...]:
    """A blow lands on the first foe who stands."""
    first = next((place for place, endures in enumerate(left) if endures), 0)
    return (*left[:first], max(0, left[first] - by), *left[first + 1 :])


def reroll_odds(frame: FightFrame, throw: Throw) -> tuple[int, int]:
    """The chances that the volley comes out better, and worse. Nothing betters one that wins the fight."""

    def result(face: int) -> int:
        left = endurance(frame.foes)
        for each in frame.throws:
            left = _struck(left, harm(each.table, face if each is throw else each.face))
        return 0 if won(left) else sum(left)

    now, results = result(throw.face), [result(face) for face in FACES]
    better, worse = sum(one < now for one in results), sum(one > now for one in results)
    return per_cent(better / len(FACES)), per_cent(worse / len(FACES))


def damage_of(table: str) -> Damage:
    dealt = [damage for face in FACES if (damage := weapons.damage(table, face))]
    return Damage(min(dealt), max(dealt), any(harm(table, face) == WORST for face in FACES))


def threat(foe: Foe) -> Stakes:
    """A foe's next attack."""
    table = table_of(foe)
    hits = 0 if foe.stumbled else sum(bool(harm(table, face)) for face in FACES)
    return Stakes(odds=(per_cent(hits / len(FACES)),), damage=damage_of(table))


class _Line(NamedTuple):
    """The foes after some of the party's dice, and whether the one fighter's have hit."""

    left: tuple[int, ...]
    stumbled: frozenset[int]
    hit: bool = False


@lru_cache(maxsize=4096)
def _thrown(line: _Line, table: str, dice: int, rerolls: int, greedy: bool) -> Mapping[_Line, float]:
    """Misses are rerolled, and if `greedy`, whatever could be bettered."""
    if not dice or not any(line.left):
        return {line: 1.0}
    after: dict[_Line, float] = defaultdict(float)
    target = next(place for place, endures in enumerate(line.left) if endures)
    enough = min(line.left[target], max(harm(table, face) for face in FACES)) if greedy else 1
    for face in FACES:
        dealt = harm(table, face)
        landed = _Line(_struck(line.left, dealt), line.stumbled, line.hit or bool(dealt))
        trips = MISHAPS.count("stumbled") / len(MISHAPS) if weapons.read(table, face) == "mishap" else 0
        if rerolls and dealt < enough:
            ways = [(line, dice, rerolls - 1, 1.0)]
        else:
            tripped = landed._replace(stumbled=line.stumbled | {target})
            ways = [(landed, dice - 1, rerolls, 1 - trips), (tripped, dice - 1, rerolls, trips)]
        for start, dice_left, rerolls_left, share in ways:
            for end, chance in (
                _thrown(start, table, dice_left, rerolls_left, greedy).items() if share else ()
            ):
                after[end] += chance * share / len(FACES)
    return after


def _attack(frame: FightFrame, line: _Line, who: Character, option: str) -> Mapping[_Line, float]:
    weapon, dice = weapon_of(option)
    table = weapons.table_for(who, weapon)
    return _thrown(line, table, dice, frame.rerolls.get(who.id, 0), who.rerolls == "best")


def _line(frame: FightFrame) -> _Line:
    return _Line(endurance(frame.foes), frozenset(n for n, foe in enumerate(frame.foes) if foe.stumbled))


def hit_chance(frame: FightFrame, who: Character, option: str) -> int:
    """That at least one die hits, with the rerolls that are left, if the fighter gets to strike."""
    return per_cent(
        sum(chance for end, chance in _attack(frame, _line(frame), who, option).items() if end.hit)
    )


def _volley(
    frame: FightFrame, lines: Mapping[_Line, float], fighters: Iterable[tuple[Character, str]], guns: bool
) -> Mapping[_Line, float]:
    for who, option in fighters:
        if (weapon_of(option)[0] in weapons.GUNS) == guns:
            after: dict[_Line, float] = defaultdict(float)
            for line, chance in lines.items():
                for end, share in _attack(frame, line, who, option).items():
                    after[_Line(end.left, end.stumbled)] += chance * share
            lines = after
    return lines


@cache
def _harms(table: str) -> Mapping[int, float]:
    return {dealt: n / len(FACES) for dealt, n in Counter(harm(table, face) for face in FACES).items()}


@lru_cache(maxsize=4096)
def _falls(wounds: int, others: tuple[int, ...], tables: tuple[str, ...]) -> float:
    """Each foe in turn strikes at somebody who stands. `others` are the companions' wounds, sorted."""
    if wounds >= WORST or not tables:
        return float(wounds >= WORST)
    falls = 0.0
    for dealt, chance in _harms(tables[0]).items():
        falls += chance * _falls(wounds + dealt, others, tables[1:])
        for level in set(others):
            rest = list(others)
            rest.remove(level)
            standing = tuple(sorted(one for one in (*rest, level + dealt) if one < WORST))
            falls += chance * others.count(level) * _falls(wounds, standing, tables[1:])
    return falls / (1 + len(others))


def round_fates(frame: FightFrame, fighters: Sequence[tuple[Character, str]], who: Character) -> Stakes:
    """What this round may cost one of the fighters, given the weapon of each."""

    def able(line: _Line, guns: bool) -> tuple[int, ...]:
        foes = () if frame.ambush else enumerate(frame.foes)
        return tuple(n for n, foe in foes if line.left[n] and shoots(foe) == guns)

    def attacks(foes: tuple[int, ...], after: _Line) -> tuple[str, ...]:
        return tuple(table_of(frame.foes[n]) for n in foes if n not in after.stumbled)

    start, answers = _line(frame), defaultdict[tuple[tuple[str, ...], bool], float](float)
    # The lines after the guns, by the foes' fire and by which foes are left to close in.
    melees: dict[tuple[tuple[str, ...], tuple[int, ...]], dict[_Line, float]] = defaultdict(dict)
    for shot, chance in _volley(frame, {start: 1.0}, fighters, guns=True).items():
        fire = attacks(able(start, guns=True), shot)
        if won(shot.left):
            answers[fire, True] += chance
        else:
            melees[fire, able(shot, guns=False)][shot] = chance
    for (fire, closing), lines in melees.items():
        for struck, chance in _volley(frame, lines, fighters, guns=False).items():
            answers[fire + attacks(closing, struck), won(struck.left)] += chance
    others = tuple(sorted(one.states["wounds"] for one, _ in fighters if one is not who))
    falls, wins = 0.0, 0.0
    for (tables, over), chance in answers.items():
        fall = _falls(who.states["wounds"], others, tables)
        falls += chance * fall
        wins += chance * over * (1 - fall)
    return fates([(who, falls, wins * frame.murder)])


def _taken(tables: Iterable[str], spare: int, share: float) -> Mapping[int, float]:
    """The wounds of a runner at whom that `share` of the attacks go. Reflexes `spare` anybody's first."""
    ends = {(0, spare): 1.0}
    for table in tables:
        before, ends = ends, defaultdict(float)
        for (wounds, left), chance in before.items():
            for dealt, part in _harms(table).items():
                dodged = min(left, dealt)
                ends[wounds + dealt - dodged, left - dodged] += chance * part * share
                ends[wounds, left - dodged] += chance * part * (1 - share)
    taken: dict[int, float] = defaultdict(float)
    for (wounds, _), chance in ends.items():
        taken[wounds] += chance
    return taken


def flight(foes: Iterable[Foe], runners: Sequence[Character], murder: bool = False) -> Stakes:
    """Every foe who stands has one free attack, at any of the runners."""
    tables, spare = [table_of(foe) for foe in foes if not foe.down], REFLEXES_SPARE if dodger(runners) else 0
    taken = _taken(tables, spare, 1 / len(runners)).items()
    falls = [sum(chance for by, chance in taken if who.states["wounds"] + by >= WORST) for who in runners]
    hurt = sum(chance for by, chance in _taken(tables, spare, 1).items() if by)
    risks = fates((who, fall, murder * (1 - fall)) for who, fall in zip(runners, falls, strict=True))
    return replace(risks, backstab=per_cent(hurt))


def fates(chances: Iterable[tuple[Character, float, float]]) -> Stakes:
    """From each one's chances of a fourth wound and of an empathy test, which the fallen do not take."""
    fatal: list[Risk] = []
    spared: list[Risk] = []
    for who, falls, tested in chances:
        despairs = tested * branches.remorse_chance(who) * (who.states["depression"] == WORST - 1)
        if chance := per_cent(falls + despairs):
            dies = deaths.past_saving(who.states | {"wounds": WORST}, who.story_points)
            (fatal if dies else spared).append(Risk(who.id, chance))
    return Stakes(deaths=tuple(fatal), brinks=tuple(spared))


class ChooseRerolls(Verb[Character]):
    name, stages, standing = VerbName.REROLLS, WAKING, True

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        """A tactical fight rerolls misses by itself."""
        asks = subject.player is not None and subject.sheet.prowess and world.setup.combat == "rulebook"
        return [(habit, 0) for habit in _HABITS] if asks else []

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.rerolls = next(habit for habit in _HABITS if habit == move.what)
