"""Playing a private scene. Nobody waits for it, and one that is left unanswered simply lapses."""

from collections.abc import Iterable

from engine.content.cards import Choice, Node
from engine.rules.dealing import conditions, decks
from engine.rules.private import outcomes
from engine.rules.scenes import no_effect
from engine.rules.scenes.common import checks
from engine.rules.scenes.common.casting import node_of
from engine.rules.state import goods
from engine.rules.state.character import Seat
from engine.rules.state.events.private import ChoseInPrivate, PrivateNodeEntered
from engine.rules.state.moves import PLAYING, Move, Option, Refusal, Verb
from engine.rules.state.private import DealtScene, SceneStep
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World


def begin(world: World, scene: DealtScene) -> None:
    scene.spare_for = None
    decks.mark_drawn(world, scene.frame.card)
    _enter(world, scene, scene.frame.node)


def hand_out(world: World, scene: DealtScene) -> None:
    """One that comes from no deck."""
    world.private.scenes.append(scene)
    _enter(world, scene, scene.frame.node)


def break_off(world: World, scene: DealtScene) -> None:
    """It ends at its open question, and what was answered before stands."""
    _enter(world, scene, "")
    bring_spares(world, scene)


def bring_spares(world: World, pair: DealtScene | None = None) -> None:
    """For those who have not been asked in their scene for two: in this `pair`, or in any."""
    for spare in world.private.scenes:
        if spare.spare_for is not None and (pair is None or pair.id == spare.spare_for):
            begin(world, spare)


def lapse(world: World) -> None:
    world.private.scenes = [
        scene
        for scene in world.private.scenes
        if outcomes.on_the_road(world, scene) and outcomes.stands(world, scene)
    ]


def asked(world: World, player: int | None) -> list[DealtScene]:
    """The scenes that are open for the player's answer, the latest to be answered or dealt first."""
    found = [
        scene
        for scene in world.private.scenes
        if scene.asked is not None
        and player is not None
        and world.runner(world.characters[scene.asked]) == player
        and outcomes.stands(world, scene)
    ]
    return sorted(found, key=lambda scene: (-scene.turn if scene.answered else -scene.deal, scene.id))


def _enter(world: World, scene: DealtScene, name: str) -> None:
    """Goes on to the next question, or to the end."""
    scene.asked, scene.turn = None, world.private.stamp()
    while name:
        scene.frame.node = name
        scene.steps.append(SceneStep(name))
        world.tell(outcomes.about(PrivateNodeEntered, scene), to=())
        node = node_of(scene.frame, world.content)
        if node.options:
            _ask(world, scene, scene.cast[node.asks == "other"])
            return
        name = _rolled(world, node) if node.roll else node.go


def _rolled(world: World, node: Node) -> str:
    face = world.roll("luck")
    return node.roll[min(top for top in node.roll if top >= face)]


def _ask(world: World, scene: DealtScene, who: int) -> None:
    scene.asked = who
    if who not in scene.players:
        scene.players.append(who)
    if who == scene.other:
        world.private.scenes = [each for each in world.private.scenes if each.spare_for != scene.id]


class AnswerInPrivate(Verb[Seat]):
    """`n` is the question's turn. A button outlives the phase in which it was sent."""

    name, stages = VerbName.SCENE, PLAYING

    def is_current(self, world: World, stamp: int) -> bool:
        return True

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [
            (name, scene.turn) for scene in asked(world, subject.player) for name in _offered(world, scene)
        ]

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        scene = _question(world, subject, move)
        return scene is None or move.what in _offered(world, scene)

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        scene = _question(world, subject, move)
        if scene is None or scene.asked is None:
            return Refusal(Reason.MOMENT_PASSED)
        node, site = node_of(scene.frame, world.content), Site(world)
        choice, card = node.options[move.what], world.content.stories[scene.frame.card]
        free = goods.without(site.items, outcomes.promised(world))
        wanted = choice.needs.has | {i: max(n, choice.needs.has.get(i, 0)) for i, n in choice.pay.items()}
        if (short := goods.shortage(free, wanted)) or outcomes.deferred(world):
            return short
        return no_effect.refusal(site, card, node, choice, world.characters[scene.frame.actor])

    def stakes(self, world: World, subject: Seat, move: Move) -> Stakes:
        scene = _question(world, subject, move)
        assert scene is not None
        return outcomes.stakes(world, scene, node_of(scene.frame, world.content).options[move.what])

    def options(self, world: World, subject: Seat, moves: Iterable[Move]) -> list[Option]:
        who = {scene.turn: scene.asked for scene in world.private.scenes}
        return super().options(world, subject, (move._replace(who=who[move.n]) for move in moves))

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        # By its turn alone: while the house sleeps, `world` may already have lost the scene's people.
        scene = next(scene for scene in world.private.scenes if scene.turn == move.n)
        assert scene.asked is not None
        frame, who = scene.frame, world.characters[scene.asked]
        choice = node_of(frame, world.content).options[move.what]
        world.tell(
            ChoseInPrivate(who=who.id, scene=scene.id, card=frame.card, node=frame.node, option=move.what),
            to=(),
        )
        passed = checks.passes(Site(world), choice, who)
        scene.steps.append(SceneStep(frame.node, move.what, who.id, passed if choice.check else None))
        _enter(world, scene, choice.go if passed else choice.fail)
        if not outcomes.deferred(world):
            outcomes.settle(world)
        if scene.asked is None:
            bring_spares(world, scene)


def _question(world: World, seat: Seat, move: Move) -> DealtScene | None:
    return next((scene for scene in asked(world, seat.player) if scene.turn == move.n), None)


def _offered(world: World, scene: DealtScene) -> dict[str, Choice]:
    """An option that lacks only goods is shown, and refused."""
    assert scene.asked is not None
    site, who = Site(world), world.characters[scene.asked]
    return {
        name: choice
        for name, choice in node_of(scene.frame, world.content).options.items()
        if conditions.holds(site, choice.needs, "has") and conditions.fits(site, choice.needs, who)
    }
