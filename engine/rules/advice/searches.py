"""Which way to make a routine search. Only the price and the risk on each button count, never the find."""

from collections.abc import Mapping

from engine.content.cards import SceneCard
from engine.rules.advice.needs import Needs
from engine.rules.scenes import no_effect
from engine.rules.state.advice import Tip, Why
from engine.rules.state.frames import SceneFrame
from engine.rules.state.moves import Option
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes

# In the points of `Needs`. A search that costs more than a usual find is walked past.
_A_USUAL_FIND, _A_STEP, _A_TOOL_AT_HAND = 11.0, 2.0, 2.0
_BEING_HEARD, _A_FIGHT, _A_FAILURE, _A_HARM, _A_STRAIN, _A_DEATH = 8.0, 20.0, 1.0, 10.0, 5.0, 100.0
_UNSTATED_ODDS = 50


def routine(card: SceneCard) -> bool:
    """Whether nothing in it is a matter of conscience, or will be remembered."""
    return not any(node.do.deed or node.do.empathy or node.do.remember for node in card.nodes.values())


def way(site: Site, allowed: Mapping[str, Option]) -> Tip | None:
    frame, prompt, content = site.stack.frames[-1], site.stack.prompt, site.world.content
    assert isinstance(frame, SceneFrame) and prompt is not None
    card = content.exploration.get(frame.card) or content.scenes.get(frame.card)
    if card is None or not routine(card):
        return None
    needs = Needs(site.world)
    prices = {
        what: _price(needs, one.stakes)
        for what, one in allowed.items()
        if what != prompt.default and not _is_pointless(site, card, frame, what)
    }
    if not prices:
        return None
    cheapest = min(prices, key=prices.__getitem__)
    return Tip(cheapest, Why.CHEAP) if prices[cheapest] < _A_USUAL_FIND else Tip(prompt.default, Why.DEAR)


def _is_pointless(site: Site, card: SceneCard, frame: SceneFrame, what: str) -> bool:
    """Such as a cure when nobody is ill, which the button's own words tell."""
    bought = card.nodes.get(card.nodes[frame.node].options[what].go)
    return bool(bought and not bought.exits() and no_effect.needless(site, bought.do, site.leader))


def _price(needs: Needs, stakes: Stakes) -> float:
    failure = 100 - max(stakes.odds, default=_UNSTATED_ODDS if stakes.harm else 100)
    risks = (
        _BEING_HEARD * (stakes.heard or 0)
        + _A_FIGHT * stakes.fight
        + (_A_FAILURE + _A_HARM * sum(stakes.harm.values())) * failure
        + _A_DEATH * sum(risk.chance for risk in (*stakes.deaths, *stakes.brinks))
    )
    strain = _A_STRAIN * sum(abs(cost.change.by) for cost in stakes.costs)
    return (
        needs.loss(stakes.pay)
        + _A_STEP * stakes.time
        + strain
        + risks / 100
        - _A_TOOL_AT_HAND * len(stakes.tools)
    )
