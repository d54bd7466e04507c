"""Barter: a draft of both sides, a commission paid once, and no change given."""

from collections.abc import Sequence

from engine.content import Library
from engine.content.terms import Trader
from engine.rules.household import consent
from engine.rules.scenes.common.procedure import Decision, Procedure, ask
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.story import CommissionWaived, Traded
from engine.rules.state.frames import Topic, TradeFrame
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.stakes import NO_STAKES, Stakes

MOST_OF_A_KIND = 2


def start(site: Site, trader: Trader, actor: Character) -> None:
    commission = trader.commission
    if commission and (talker := site.skilled("silver_tongue")):
        site.tell(CommissionWaived(who=talker.id))
        site.reveal(talker, "silver_tongue")
        commission = 0
    site.stack.frames.append(TradeFrame(actor.id, dict(trader.goods), commission))


def surplus(frame: TradeFrame, content: Library) -> int:
    """The value that would be lost, or if negative, that is still owed."""
    return goods.value(frame.give, content) - goods.value(frame.take, content) - frame.commission


class Trade(Procedure[TradeFrame]):
    def step(self, site: Site, frame: TradeFrame) -> None:
        actor = site.world.characters[frame.actor]
        ask(
            site,
            Topic.TRADE,
            [actor if actor in site.present else site.present[0]],
            ["deal", "leave"],
            "leave",
        )

    def drafts(self, site: Site, frame: TradeFrame) -> dict[str, int]:
        # What is drafted stays on the list even if the day's work has since used it up.
        ours = [
            name
            for name, item in site.world.content.items.items()
            if item.value and name in site.items | frame.give
        ]
        giving = {f"give.{item}": min(MOST_OF_A_KIND, site.items.get(item, 0)) for item in ours}
        return {f"take.{item}": count for item, count in frame.goods.items()} | giving

    def edit(self, frame: TradeFrame, line: str, count: int) -> None:
        side, _, item = line.partition(".")
        heap = frame.give if side == "give" else frame.take
        goods.put(heap, item, count - heap.get(item, 0))

    def refusal(self, site: Site, frame: TradeFrame, who: Character, option: str) -> Refusal | None:
        if option == "leave":
            return None
        if not frame.take:
            return Refusal(Reason.NOTHING_TAKEN)
        if (owed := -surplus(frame, site.world.content)) > 0:
            return Refusal(Reason.UNDERPAID, n=owed)
        short = goods.shortage(site.items, frame.give)
        return short or (None if site.sortie else consent.refusal(site.world, who, frame.give, frame.take))

    def stakes(self, site: Site, frame: TradeFrame, choosers: Sequence[Character], option: str) -> Stakes:
        return (
            Stakes(balance=surplus(frame, site.world.content))
            if option == "deal" and frame.take
            else NO_STAKES
        )

    def decide(self, site: Site, frame: TradeFrame, decision: Decision) -> None:
        site.stack.frames.pop()
        if not site.sortie:
            consent.expire(site.world)
        if decision.option == "deal":
            site.tell(Traded(who=decision.who.id, lost=surplus(frame, site.world.content)))
            site.lose(frame.give)
            site.gain(frame.take)
            decision.who.credit("trades")
