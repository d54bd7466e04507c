"""What the reader's answers in tonight's private scenes will do as the house wakes."""

from collections import Counter, defaultdict

from engine.content.terms import Effects, State
from engine.rules.forecast.body import AT, Body
from engine.rules.forecast.spread import Spread, gathered
from engine.rules.household import steps
from engine.rules.household.steps import Step
from engine.rules.private import outcomes
from engine.rules.state.character import headroom
from engine.rules.state.private import DealtScene
from engine.rules.state.world import World


class Answered:
    """`items` come and go after the theft."""

    def __init__(self, world: World) -> None:
        self.steps: dict[int, list[Step]] = defaultdict(list)
        self.items: Counter[str] = Counter()
        self.cold = 0
        for scene in world.private.scenes:
            if scene.answered and not outcomes.on_the_road(world, scene):
                for do in outcomes.unsettled(world, scene):
                    self._add(world, scene, do)

    def _add(self, world: World, scene: DealtScene, do: Effects) -> None:
        actor, other = scene.cast[0], scene.cast[-1]
        self.steps[actor] += [steps.sure(state, by) for state, by in do.actor.items()]
        if do.empathy:
            self.steps[actor].append(steps.grief(world.characters[actor].sheet.empathy))
        self.steps[other] += [steps.sure(state, by) for state, by in do.other.items()]
        self.items.update(do.gain)
        self.items.subtract(do.lose)
        self.cold += do.cold

    def rise(self, who: int, state: State) -> int:
        """At most."""
        return sum(
            max(by * (raised == state) for raised, by in (*step.faces, (state, 0)))
            for step in self.steps[who]
        )

    def woken(self, who: int, body: Body) -> Spread[Body]:
        bodies: Spread[Body] = {body: 1}
        for step in self.steps[who]:
            bodies = gathered(
                (_short_of_worst(one, state, by), chance / len(step.faces))
                for one, chance in bodies.items()
                for state, by in step.faces
            )
        return bodies


def _short_of_worst(body: Body, state: State, by: int) -> Body:
    return body.changed(state, min(by, headroom(body.levels[AT[state]])))
