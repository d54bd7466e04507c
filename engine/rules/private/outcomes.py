"""What the answers in a private scene do, and when.

Whatever is chosen before the morning takes effect as the house wakes. So an answer tells nothing of the
night that has not been announced, and it makes no difference whether it came before the raid or after.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from engine.content.cards import Choice
from engine.content.terms import Effects, State, States
from engine.rules.household import bonds
from engine.rules.scenes import effects
from engine.rules.scenes.common import branches, checks
from engine.rules.state import improvised
from engine.rules.state.character import FATAL, WORST, Character, headroom
from engine.rules.state.events import Change
from engine.rules.state.events.private import InPrivateScene, PrivateSceneNoticed, PrivateSceneSettled
from engine.rules.state.private import DealtScene
from engine.rules.state.site import Site
from engine.rules.state.stakes import SceneResult, Stakes, per_cent
from engine.rules.state.world import Memory, World, at_least

E = TypeVar("E", bound=InPrivateScene)


class _QuietSite(Site):
    """These scenes are small: a find does not grow with the house, and remorse too stops short of 4."""

    def find(self, items: Mapping[str, int]) -> None:
        self.gain(items)

    def change(self, character: Character, state: State, by: int) -> None:
        if character.alive:
            super().change(character, state, by)

    def test_empathy(self, character: Character) -> None:
        if character.alive and not self.world.test(
            "empathy", at_least(character.sheet.empathy + 1), character.id
        ):
            self.change(character, "depression", 1)


def deferred(world: World) -> bool:
    return world.stage in ("night", "sleep")


def on_the_road(world: World, scene: DealtScene) -> bool:
    """A mission's scene lasts as long as its errand, and takes effect on the return."""
    return scene.frame.card in world.content.missions


def stands(world: World, scene: DealtScene) -> bool:
    if on_the_road(world, scene):
        return world.characters[scene.frame.actor].alive
    return all(world.characters[who].at_home for who in scene.cast)


def about(kind: type[E], scene: DealtScene, **more: Any) -> E:
    frame = scene.frame
    more |= {"who": frame.actor, "other": scene.other, "recalled": frame.recalled}
    return kind(scene=scene.id, card=frame.card, node=frame.node, **more)


def promised(world: World) -> dict[str, int]:
    """The prices that have been agreed to tonight, and are paid in the morning."""
    total: Counter[str] = Counter()
    for scene in world.private.scenes:
        nodes = world.content.stories[scene.frame.card].nodes
        for step in scene.steps[scene.settled :]:
            total.update(nodes[step.node].options[step.option].pay if step.option else {})
    return total


def settle(world: World) -> None:
    """What was answered has happened, whoever did not live to see the morning."""
    for scene in world.private.scenes:
        if scene.answered and scene.settled < len(scene.steps) and not on_the_road(world, scene):
            _take_effect(world, scene)
            scene.settled = len(scene.steps)


def play_out(world: World, scene: DealtScene) -> None:
    """The steps that have yet to take effect. Their consequences join the event that was told last."""
    site, nodes = _QuietSite(world, unprovoked=True), world.content.stories[scene.frame.card].nodes
    for step in scene.steps[scene.settled :]:
        if step.option:
            site.lose(nodes[step.node].options[step.option].pay)
        else:
            _apply(site, scene, nodes[step.node].do)


def _take_effect(world: World, scene: DealtScene) -> None:
    own = world.tell(about(PrivateSceneSettled, scene), to=())
    play_out(world, scene)
    scene.changes += own.changes
    common = [change for change in own.changes if change.who not in scene.cast]
    own.changes = [change for change in own.changes if change.who in scene.cast]
    ended = scene.asked is None and stands(world, scene)
    if common or ended:
        world.tell(about(PrivateSceneNoticed, scene, ended=ended, changes=common))


def _apply(site: Site, scene: DealtScene, do: Effects) -> None:
    world = site.world
    actor, other = world.characters[scene.cast[0]], world.characters[scene.cast[-1]]
    effects.apply(site, do.model_copy(update={"other": {}, "bond": 0}), actor)
    for state, by in do.other.items():
        site.change(other, state, by)
    bonds.shift(world, actor, other, do.bond)
    if do.remember:
        world.flags[do.remember] = Memory(actor.id, scene.day, scene.other)


def stakes(world: World, scene: DealtScene, choice: Choice) -> Stakes:
    """Its `results` reach as far as the next question."""
    assert scene.asked is not None
    site, card = Site(world), world.content.stories[scene.frame.card]
    odds = checks.chance(site, choice, world.characters[scene.asked]) if choice.check else 1
    ways = [(odds, choice.go), (1 - odds, choice.fail)] if choice.check else [(1.0, choice.go)]
    chances: dict[SceneResult, float] = {}
    remembered = True
    for share, name in ways:
        for chance, does in _ways_on(world, scene, name):
            remembered &= any(do.remember for do in does)
            result = _result(world, scene, does)
            chances[result] = chances.get(result, 0) + share * chance
    return Stakes(
        pay=choice.pay,
        tools=tuple(item for item in choice.needs.has if item not in choice.pay),
        odds=(per_cent(odds),) if choice.check else (),
        remorse=branches.risks(site, card, choice, [world.characters[scene.frame.actor]]).remorse,
        remembered=remembered,
        ruled=improvised.is_ruled(scene.frame.card, choice),
        results=tuple(result._replace(chance=per_cent(chance)) for result, chance in chances.items()),
    )


def pending(world: World, scene: DealtScene) -> SceneResult:
    """What the answers so far will do in the morning."""
    return _result(world, scene, unsettled(world, scene))


def unsettled(world: World, scene: DealtScene) -> tuple[Effects, ...]:
    nodes = world.content.stories[scene.frame.card].nodes
    steps = [(nodes[step.node], step.option) for step in scene.steps[scene.settled :]]
    return tuple(Effects(lose=node.options[option].pay) if option else node.do for node, option in steps)


def done(world: World, scene: DealtScene) -> SceneResult:
    nodes = world.content.stories[scene.frame.card].nodes
    bond = sum(nodes[step.node].do.bond for step in scene.steps[: scene.settled] if not step.option)
    return SceneResult(100, tuple(scene.changes), bond)


def _ways_on(world: World, scene: DealtScene, name: str) -> Iterator[tuple[float, tuple[Effects, ...]]]:
    if not name:
        yield 1, ()
        return
    node = world.content.stories[scene.frame.card].nodes[name]
    tops = sorted(node.roll)
    rows = [((top - below) / 10, node.roll[top]) for below, top in zip([0, *tops], tops, strict=False)]
    for share, after in rows or [(1, node.go)]:
        yield from ((share * chance, (node.do, *rest)) for chance, rest in _ways_on(world, scene, after))


def _result(world: World, scene: DealtScene, does: tuple[Effects, ...]) -> SceneResult:
    """Before the morning these are the card's own numbers, since the night has yet to change the states."""
    changes = [change for do in does for change in _stated(world, scene, do)]
    if not deferred(world) and not on_the_road(world, scene):
        changes = list(_within_bounds(world, changes))
    return SceneResult(100, tuple(change for change in changes if change.by), sum(do.bond for do in does))


def _stated(world: World, scene: DealtScene, do: Effects) -> Iterator[Change]:
    """A change of state with no `who` falls on somebody who is not known yet."""

    def states(who: int | None, by_state: States) -> list[Change]:
        return [Change("state", state, by, who) for state, by in by_state.items()]

    yield from (Change("item", item, -count) for item, count in do.lose.items())
    yield from (Change("item", item, count) for item, count in do.gain.items())
    yield from states(scene.frame.actor, do.actor) + states(scene.other, do.other)
    yield from (change for who in world.household for change in states(who.id, do.everyone))
    yield from states(None, do.someone) + states(None, do.neediest)
    yield from (Change("cold", "", do.cold), Change("boards", "", do.boards))
    if do.raid:
        yield from (Change("raid", "theft", do.raid.theft), Change("raid", "wounds", do.raid.wounds))


def _within_bounds(world: World, changes: list[Change]) -> Iterator[Change]:
    moved: Counter[tuple[str, str, int | None]] = Counter()
    for change in changes:
        key, by = (change.kind, change.what, change.who), change.by
        if room := _room(world, change):
            by = max(room[0], min(room[1], moved[key] + by)) - moved[key]
        moved[key] += by
        yield change._replace(by=by)


def _room(world: World, change: Change) -> tuple[int, int] | None:
    """How far down and up it can go."""
    shelter = world.shelter
    match change.kind:
        case "state" if change.who is not None:
            level = next(
                n for state, n in world.characters[change.who].states.items() if state == change.what
            )
            return (0, 0) if level >= WORST and change.what in FATAL else (-level, headroom(level))
        case "item":
            held = shelter.stock.get(change.what, 0)
            return -held, max(0, world.water_cap - held if change.what == "water" else change.by)
        case "cold":
            return -shelter.cold, effects.COLDEST - shelter.cold
        case "boards":
            return -len(shelter.boarded), len(shelter.unboarded)
    return None
