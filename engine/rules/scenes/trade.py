"""Barter: a draft of both sides, a commission paid once, and no change given."""

from engine.content import library
from engine.content.terms import Trader
from engine.rules.household import consent
from engine.rules.scenes.procedure import Decision, Procedure, ask
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.frames import TradeFrame
from engine.rules.state.moves import Refusal
from engine.rules.state.site import Ground

MOST_OF_A_KIND = 2


def start(ground: Ground, trader: Trader, actor: Character) -> None:
    commission = trader.commission
    if commission and (talker := ground.skilled("silver_tongue")):
        ground.tell("silver_tongue", talker.id)
        ground.reveal(talker, "silver_tongue")
        commission = 0
    ground.stack.frames.append(TradeFrame(actor.id, dict(trader.goods), commission))


def surplus(frame: TradeFrame) -> int:
    """The value that would be lost, or if negative, that is still owed."""
    return goods.value(frame.give) - goods.value(frame.take) - frame.commission


class Trade(Procedure[TradeFrame]):
    def step(self, ground: Ground, frame: TradeFrame) -> None:
        actor = ground.world.characters[frame.actor]
        ask(
            ground,
            "trade",
            [actor if actor in ground.present else ground.present[0]],
            ["deal", "leave"],
            "leave",
        )

    def drafts(self, ground: Ground, frame: TradeFrame) -> dict[str, int]:
        # What is drafted stays on the list even if the day's work has since used it up.
        ours = [
            name for name, item in library().items.items() if item.value and name in ground.items | frame.give
        ]
        giving = {f"give.{item}": min(MOST_OF_A_KIND, ground.items.get(item, 0)) for item in ours}
        return {f"take.{item}": count for item, count in frame.goods.items()} | giving

    def edit(self, frame: TradeFrame, line: str, count: int) -> None:
        side, _, item = line.partition(".")
        heap = frame.give if side == "give" else frame.take
        goods.put(heap, item, count - heap.get(item, 0))

    def refusal(self, ground: Ground, frame: TradeFrame, who: Character, option: str) -> Refusal | None:
        if option == "leave":
            return None
        if not frame.take:
            return Refusal("nothing_taken")
        if surplus(frame) < 0:
            return Refusal("underpaid", n=-surplus(frame))
        short = goods.shortage(ground.items, frame.give)
        return short or (
            None if ground.sortie else consent.refusal(ground.world, who, frame.give, frame.take)
        )

    def decide(self, ground: Ground, frame: TradeFrame, decision: Decision) -> None:
        ground.stack.frames.pop()
        if not ground.sortie:
            consent.expire(ground.world)
        if decision.option == "deal":
            ground.tell("traded", decision.who.id, lost=surplus(frame))
            ground.lose(frame.give)
            ground.gain(frame.take)
            decision.who.credit("trades")
