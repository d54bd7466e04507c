"""What waits for the master's word: a player's own idea, or an option whose outcome was left open.

Nothing in the game waits for it. A claim that has outlived its moment lapses.
"""

from collections.abc import Iterable
from typing import Any

from engine.content.cards import START
from engine.rules.master import journal
from engine.rules.private import scenes
from engine.rules.scenes import answers
from engine.rules.state import improvised
from engine.rules.state.character import Seat
from engine.rules.state.events.master import MasterDeed, OptionKey
from engine.rules.state.frames import Topic
from engine.rules.state.master import Claim, MasterReason
from engine.rules.state.moves import PLAYING, Move, Refusal, Verb
from engine.rules.state.private import DealtScene
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.typed import Typed, length
from engine.rules.state.unannounced import announced
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

LONGEST_IDEA, MOST_IDEAS = 300, 6


def site_of(world: World, claim: Claim) -> Site:
    return Site(world, world.sortie if claim.venue == "sortie" else None)


def scene_of(world: World, claim: Claim) -> DealtScene | None:
    return next((scene for scene in world.private.scenes if scene.id == claim.scene), None)


def question_at(site: Site) -> int | None:
    """The number of the open question, if it is a scene's. Those of private scenes are odd."""
    prompt = site.stack.prompt
    return 2 * prompt.id if prompt and prompt.topic in (Topic.SCENE, Topic.ENCOUNTER) else None


def question_in(scene: DealtScene) -> int:
    return 2 * scene.turn + 1


def _asked(world: World, player: int, question: int) -> Claim | None:
    """A blank claim, if the player may answer that question through a character who is there."""
    for scene in scenes.asked(world, player):
        if question_in(scene) == question and scene.asked is not None:
            return Claim(scene.asked, "private", world.day, question, scene.id)
    for site in (Site(world), Site(world, world.sortie)):
        speaking = answers.speakers(site, player) if question_at(site) == question else []
        if who := next((who for who in speaking if who in site.present), None):
            return Claim(who.id, "sortie" if site.sortie else "house", world.day, question)
    return None


def is_open(world: World, claim: Claim) -> bool:
    """An idea lasts as long as its question. An outcome can be given until the day or the sortie is over."""
    site, scene = site_of(world, claim), scene_of(world, claim)
    if world.master.player is None or world.characters[claim.who] not in site.present:
        return False
    if claim.idea:
        asked = _asked(world, claim.idea.author, claim.question) if claim.idea.author else None
        return asked is not None
    if claim.venue == "private":
        return scene is not None
    return claim.day == world.nights + 1 and (claim.venue == "house" or world.sortie is not None)


def about(world: World, claim: Claim) -> dict[str, Any]:
    """For an entry in the journal, which only those in the scene hear."""
    party = tuple(world.sortie.party) if world.sortie and claim.venue == "sortie" else (claim.who,)
    return {
        "to": None if claim.venue == "house" else party,
        "who": claim.who,
        "away": claim.venue == "sortie",
        "scene": claim.scene,
        "idea": claim.idea and Typed(claim.idea.text, claim.idea.author),
        "option": claim.option,
    }


def _file(world: World, claim: Claim, deed: MasterDeed) -> None:
    claim.id = world.master.stamps = world.master.stamps + 1
    world.master.claims.append(claim)
    if is_open(announced(world), claim):
        journal.tell(world, deed, claim=claim.id, **about(world, claim))


class Propose(Verb[Seat]):
    """`what` is the idea and `n` the question. A second idea takes the place of the first."""

    name, stages = VerbName.IDEA, PLAYING

    def is_current(self, world: World, stamp: int) -> bool:
        return True

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return []

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return True

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        master, claim = world.master, _asked(world, subject.player, move.n)
        if master.player is None:
            return Refusal(MasterReason.NO_MASTER)
        if claim is None:
            return Refusal(MasterReason.NOT_IN_SCENE)
        if master.ideas.get(world.day, []).count(claim.who) >= MOST_IDEAS:
            return Refusal(MasterReason.IDEAS_ENOUGH, n=MOST_IDEAS)
        if length(move.what) > LONGEST_IDEA:
            return Refusal(Reason.TOO_LONG, n=LONGEST_IDEA)
        return None if move.what else Refusal(Reason.EMPTY_TEXT)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        master, claim = world.master, _asked(announced(world), player, move.n)
        assert claim is not None
        claim.idea = Typed(move.what, player)
        master.ideas = {world.day: [*master.ideas.get(world.day, ()), claim.who]}
        master.claims = [
            each
            for each in master.claims
            if not (each.idea and (each.idea.author, each.question) == (player, move.n))
        ]
        _file(world, claim, "proposed")


def review(world: World) -> None:
    """After every command. While the house sleeps, only a sortie's claims can be known to have lapsed."""
    for event in list(world.news):
        if event.kind == "scene" or event.kind == "night_scene":
            _refer(world, event.card, event.node, event.who, getattr(event, "scene", None))
    for claim in list(world.master.claims):
        if (world.stage != "sleep" or claim.venue == "sortie") and not is_open(world, claim):
            world.master.claims.remove(claim)
            details = about(world, claim)
            if claim.idea:
                details["to"] = (claim.who,)
            journal.tell(world, "lapsed", **details)


def _refer(world: World, card: str, node: str, who: int | None, scene: int | None) -> None:
    if who is not None and improvised.is_improvised(card) and node.endswith(improvised.RULED):
        option = OptionKey(Topic.SCENE, card, START, node[0])
        claim = Claim(who, world.master.scenes[card].venue, world.day, scene=scene, option=option)
        claim.failed = node.endswith(improvised.FAILED + improvised.RULED)
        _file(world, claim, "referred")
