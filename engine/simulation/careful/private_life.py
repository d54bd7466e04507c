"""What each player settles alone: the scenes of the night and the sickbed, and the wishes."""

from random import Random

from engine.rules.phases.wishes import RELIEF
from engine.rules.state.character import Character
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from engine.simulation.careful.judgement import PrivateJudge
from engine.simulation.careful.worth import Prices, harm
from engine.simulation.table import Table, Weighing

# The standard deviation, in points, of a player's whims. These scenes are small, and so is it.
_BLUR = 2.0
# A wish is granted once, so it is kept for a worse day unless it pays by this much.
_WORTH_KEEPING = 2.0


class PrivateLife:
    def __init__(self, conscience: float, random: Random, weighed: list[Weighing]) -> None:
        self.conscience, self.random, self.weighed = conscience, random, weighed

    def answer_scenes(self, table: Table) -> None:
        while asked := table.private_question():
            view, scene, moves = asked.view, asked.scene, {move.what: move for move in asked.moves}
            assert scene.asked is not None
            judge = self._judge(view, None if scene.other is None else view.characters[scene.other])
            worth = {
                option: judge.answer(scene.frame, option, view.characters[scene.asked]) for option in moves
            }
            choice = self._choose(f"{scene.frame.card}.{scene.frame.node}", worth)
            if not table.play(asked.player, moves[choice]):
                raise AssertionError(f"the rules refused {moves[choice]}, which they had offered")

    def mind_wishes(self, table: Table, view: World) -> None:
        """Someone who is low thinks of their wish, and turns to a housemate if they cannot do it alone."""
        for who in view.household:
            if who.states["depression"] and (player := view.runner(who)) is not None:
                self._own_wish(table, table.look(player), who.id)

    def _own_wish(self, table: Table, view: World, owner: int) -> None:
        who = view.characters[owner]
        if who.wish is None or who.wish.granted:
            return
        if who.wish.confidant is None:
            worth = {"grant": self._granting(view, who, who), "withhold": _WORTH_KEEPING}
            wanted = self._choose(who.wish.card, worth) == "grant"
            if wanted and table.tell(who, VerbName.WISH):
                return
            if wanted or who.states["depression"] >= RELIEF:
                others = (one for one in view.household if one is not who)
                closest = sorted(others, key=lambda one: (-who.bonds.get(one.id, 0), one.states["fatigue"]))
                any(table.tell(who, VerbName.CONFIDE, n=one.id) for one in closest)
        if who.wish.confidant is not None:
            self._reply(table, view.characters[who.wish.confidant], owner)

    def _reply(self, table: Table, confidant: Character, owner: int) -> None:
        """A gift that is worth its price and cannot be paid for yet is promised."""
        view = table.look(confidant.player)
        who, giver = view.characters[owner], view.characters[confidant.id]
        if who.wish is None:
            return
        closeness = self._judge(view).bond
        worth = {"grant": self._granting(view, giver, who) + closeness, "withhold": -closeness}
        if self._choose(who.wish.card, worth) == "withhold":
            table.tell(giver, VerbName.REPLY, "refusal", owner)
        elif not table.tell(giver, VerbName.REPLY, "gift", owner):
            table.tell(giver, VerbName.REPLY, "promise", owner)

    def _granting(self, view: World, doer: Character, owner: Character) -> float:
        assert owner.wish is not None
        card, judge = view.content.wishes[owner.wish.card], self._judge(view)
        return judge.effects(card.do, doer) - judge.prices.lost(card.pay) - harm(owner, "depression", -RELIEF)

    def _judge(self, view: World, other: Character | None = None) -> PrivateJudge:
        return PrivateJudge(Site(view), Prices(view), self.conscience, self.random, other)

    def _choose(self, question: str, worth: dict[str, float]) -> str:
        self.weighed.append(Weighing(question, worth))
        return max(worth, key=lambda option: self.random.gauss(worth[option], _BLUR))
