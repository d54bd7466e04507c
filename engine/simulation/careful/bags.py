"""The drafts: what to take along, what to carry home, and what to barter."""

from engine.content import Library
from engine.rules.scenes import loadout, trade
from engine.rules.state import goods
from engine.rules.state.frames import TradeFrame
from engine.rules.state.site import Site
from engine.simulation.careful.worth import Prices


def spares(site: Site) -> goods.Heap:
    """What goes into the bag besides the proposal: a gift or a payment, if the house has plenty."""
    stock = site.world.shelter.stock
    return {item: 1 for item in ("vegetable", "bandage", "medicine") if stock.get(item, 0) > 1}


def haul(site: Site, prices: Prices) -> goods.Heap:
    items, room = site.world.content.items, loadout.capacity(site)
    units = [
        (prices.of(item, nth) / max(1, items[item].weight), item)
        for item, count in loadout.on_offer(site).items()
        for nth in range(count)
    ]
    load: goods.Heap = {}
    for _, item in sorted(units, reverse=True):
        if items[item].weight <= room:
            room -= items[item].weight
            goods.put(load, item, 1)
    return load


def bargain(site: Site, frame: TradeFrame, prices: Prices) -> tuple[goods.Heap, goods.Heap]:
    """What to give and what to take: the best-value goods, for as long as each improves the deal."""
    items = site.world.content.items
    held = 0 if site.sortie else -1
    ours = sorted(
        (prices.of(item, held - nth) / value, item)
        for item, count in site.items.items()
        if (value := items[item].value)
        for nth in range(min(count, trade.MOST_OF_A_KIND))
    )
    theirs = [
        (prices.of(item, nth) / (items[item].value or 1), item)
        for item, count in frame.goods.items()
        for nth in range(count)
    ]
    best, give, take = 0.0, goods.Heap(), goods.Heap()
    for _, item in sorted(theirs, reverse=True):
        wanted = goods.merged(take, {item: 1})
        price = goods.value(wanted, site.world.content) + frame.commission
        payment = _pay(price, [o for _, o in ours if o not in wanted], site.world.content)
        if payment and (profit := prices.gained(wanted) - prices.lost(payment)) > best:
            best, give, take = profit, payment, wanted
    return give, take


def _pay(price: int, offered: list[str], content: Library) -> goods.Heap:
    """Enough of the items, least missed first, without any that the rest make needless."""
    items, payment = content.items, []
    for item in offered:
        if price > 0:
            payment.append(item)
            price -= items[item].value or 0
    if price > 0:
        return {}
    kept: goods.Heap = {}
    for item in reversed(payment):
        if (value := items[item].value or 0) <= -price:
            price += value
        else:
            goods.put(kept, item, 1)
    return kept
