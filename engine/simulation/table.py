"""A policy's only access to a campaign: what a player is shown, and the moves that a player can make."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from engine.rules import game
from engine.rules.private import scenes
from engine.rules.scenes import answers, stack
from engine.rules.state import sight
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from engine.rules.state.frames import Prompt
from engine.rules.state.moves import Move, Option, Refused
from engine.rules.state.private import DealtScene
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Stage, World


class Question(NamedTuple):
    """An open prompt, in the world as the player who must answer it sees it."""

    site: Site
    prompt: Prompt
    who: Character
    player: int

    def answer(self, option: str) -> Move:
        return Move(VerbName.ANSWER, option, self.who.id) if self.site.sortie else Move(VerbName.VOTE, option)

    def draft(self, line: str, count: int) -> Move:
        return Move(VerbName.DRAFT if self.site.sortie else VerbName.BARTER, line, count)


class PrivateQuestion(NamedTuple):
    """A question in a scene of the night or the sickbed, with the answers that the rules allow."""

    view: World
    scene: DealtScene
    player: int
    moves: list[Move]


class Weighing(NamedTuple):
    """What a policy took each open option of a question to be worth, before its whims."""

    question: str
    worth: dict[str, float]


class Table:
    def __init__(self, world: World) -> None:
        self._world = world
        self.journal: list[Event] = []
        self._party_views: dict[int, World] = {}

    @property
    def stage(self) -> Stage:
        return self._world.stage

    def look(self, player: int | None = None) -> World:
        return sight.seen_by(self._world, player)

    def options(self, player: int, verb: VerbName, who: int | None = None) -> list[Move]:
        return [option.move for option in game.options(self._world, player, verb, who) if not option.refusal]

    def allows(self, player: int, move: Move) -> bool:
        return game.refusal(self._world, player, game.stamped(self._world, move)) is None

    def play(self, player: int, move: Move) -> bool:
        """Says whether the rules took the move."""
        try:
            self.journal += game.play(self._world, player, game.stamped(self._world, move))
        except Refused:
            return False
        return True

    def tell(self, who: Character, verb: VerbName, what: str = "", n: int = 0) -> bool:
        """A character's move, made by whoever runs the character today."""
        player = self._world.runner(who)
        return player is not None and self.play(player, Move(verb, what, n, who.id, sure=True))

    def question(self) -> Question | None:
        """The next prompt that waits for somebody: at home first, then on the sortie."""
        world = self._world
        for sortie in (None, world.sortie) if world.sortie else (None,):
            for who in stack.unanswered(Site(world, sortie)):
                player = world.runner(who)
                assert player is not None
                view = self._on_the_sortie(player) if sortie else self.look(player)
                site = Site(view, view.sortie if sortie else None)
                assert site.stack.prompt is not None
                return Question(site, site.stack.prompt, view.characters[who.id], player)
        return None

    def answers(self, question: Question) -> list[Option]:
        """The question's buttons, with the stakes that they show."""
        site = Site(self._world, self._world.sortie if question.site.sortie else None)
        return answers.options(site, question.site, question.who)

    def private_question(self) -> PrivateQuestion | None:
        world = self._world
        if all(scene.asked is None for scene in world.private.scenes):
            return None
        for player in (seat.player for seat in world.seats if scenes.asked(world, seat.player)):
            view = self.look(player)
            for scene in scenes.asked(view, player):
                options = view.content.stories[scene.frame.card].nodes[scene.frame.node].options
                moves = [Move(VerbName.SCENE, option, scene.turn, scene.asked) for option in options]
                if allowed := [move for move in moves if self.allows(player, move)]:
                    return PrivateQuestion(view, scene, player, allowed)
        return None

    def _on_the_sortie(self, player: int) -> World:
        """A scavenger's view shares the live sortie and states, so one serves for the whole night."""
        view = self._party_views.get(player)
        if view is None or view.sortie is not self._world.sortie:
            view = self._party_views[player] = self.look(player)
        return view


class Policy(ABC):
    """Plays every seat of one campaign. Its whims come from `random`, never from the campaign's dice."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.weighed: list[Weighing] = []

    @abstractmethod
    def act(self, table: Table) -> None:
        """Makes all the moves of the open phase or round, short of closing it."""
