"""Drafts that are edited a tap at a time: a trade, the gear for a sortie, the haul."""

from collections.abc import Mapping

from engine.rules.scenes import loadout, stack, trade
from engine.rules.scenes.fighting import weapons
from engine.rules.state import goods
from engine.rules.state.frames import LoadFrame, TradeFrame
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from locales import Html
from tgbot.screen import InlineButton
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Row, Viewer, rows


def _limits(site: Site) -> dict[str, int]:
    procedure, frame = stack.running(site)
    return procedure.drafts(site, frame)


def _cycle(
    viewer: Viewer, site: Site, line: str, label: str, now: int, most: int, stops: bool = False
) -> InlineButton:
    """One more with each tap, and none after the last, unless it `stops` there."""
    n = now + 1 if now < most else most * stops
    move = Move(VerbName.DRAFT if site.sortie else VerbName.BARTER, line, n)
    return viewer.move(f"{label} ×{now}" if now else label, move, "primary" if now else None)


def _short(texts: Texts, item: str) -> str:
    return texts.plain(f"item-{item}.short")


def _heap(texts: Texts, heap: Mapping[str, int]) -> str:
    return words.counted(texts, heap) or texts.plain("word-nothing")


def _priced(texts: Texts, heap: Mapping[str, int]) -> str:
    if not heap:
        return texts.plain("trade-nothing")
    return texts.plain("trade-heap", items=words.counted(texts, heap), value=goods.value(heap, texts.content))


def trade_sheet(texts: Texts, frame: TradeFrame, onlooker: bool = False) -> Html:
    """An `onlooker` has no buttons to choose with, and is not asked to."""
    items, surplus = texts.content.items, trade.surplus(frame, texts.content)
    lots = (
        texts.plain(
            "trade-lot",
            icon=words.icon(texts, item),
            item=texts.plain(f"item-{item}"),
            n=n,
            value=items[item].value or 0,
        )
        for item, n in words.in_order(texts, frame.goods)
    )
    offer = texts.html("trade-goods", lots="\n".join(lots), commission=frame.commission)
    balance = "empty" if not frame.take else "owed" if surplus < 0 else "lost" if surplus else "even"
    draft = texts.html("trade-draft", take=_priced(texts, frame.take), give=_priced(texts, frame.give))
    verdict = texts.html("trade-balance", balance=texts.plain(f"trade-{balance}", n=abs(surplus)))
    drafted = [draft if frame.take or frame.give else "", verdict if frame.take or not onlooker else ""]
    return words.paragraphs(offer, words.join(drafted))


def nothing_to_give(texts: Texts, site: Site) -> Html:
    poor = not any(line.startswith("give.") for line in _limits(site))
    return texts.html("trade-poor", away=int(site.sortie is not None)) if poor else Html("")


def trade_rows(viewer: Viewer, site: Site, frame: TradeFrame) -> list[Row]:
    sides: dict[str, list[InlineButton]] = {"take": [], "give": []}
    order = list(viewer.world.content.items)
    limits = sorted(_limits(site).items(), key=lambda limit: order.index(limit[0].partition(".")[2]))
    for line, most in limits:
        side, _, item = line.partition(".")
        drafted = (frame.take if side == "take" else frame.give).get(item, 0)
        price = "" if drafted else f" {viewer.world.content.items[item].value}"
        label = viewer.texts.plain(f"trade-{side}", item=_short(viewer.texts, item)) + price
        sides[side].append(_cycle(viewer, site, line, label, drafted, most))
    return rows(sides["take"]) + rows(sides["give"])


def load_sheet(texts: Texts, site: Site, frame: LoadFrame) -> Html:
    weight, room = goods.weight(frame.draft, site.world.content), loadout.capacity(site)
    sheet = texts.html(
        f"load-{frame.kind}",
        items=_heap(texts, frame.draft),
        weight=texts.html("load-weight", weight=weight, room=room, over=int(weight > room)),
        fled=int(bool(site.away.fled)),
    )
    stock = site.world.shelter.stock
    left = goods.without(stock, frame.draft) if frame.kind == "pack" else stock
    home = texts.html(
        "load-home", kind=frame.kind, items=words.tallied(texts, left) or texts.plain("word-nothing")
    )
    return words.join([sheet, home, _weights(texts, site), _caveat(texts, site, frame)])


def _weights(texts: Texts, site: Site) -> Html:
    """Most things weigh 1, so only the others are named."""
    items, offered = site.world.content.items, _limits(site)
    odd: dict[int, list[str]] = {}
    for item in sorted(offered, key=lambda item: -items[item].weight):
        if items[item].weight != 1:
            odd.setdefault(items[item].weight, []).append(_short(texts, item).lower())
    groups = [texts.plain("load-weights.group", items=", ".join(names), n=n) for n, names in odd.items()]
    if not groups:
        return texts.html("load-weights.even") if offered else Html("")
    if any(items[item].weight == 1 for item in offered):
        groups.append(texts.plain("load-weights.rest"))
    return texts.html("load-weights", groups="; ".join(groups))


def _caveat(texts: Texts, site: Site, frame: LoadFrame) -> Html:
    if frame.kind == "pack":
        unloaded = "ammo" not in frame.draft and any(gun in frame.draft for gun in weapons.GUNS)
        return texts.html("load-unloaded") if unloaded else Html("")
    world, trip = site.world, site.away
    room = max(0, world.water_cap - world.shelter.stock.get("water", 0))
    wet = "water" in trip.bag or (not trip.fled and "water" in world.content.locations[trip.place].supplies)
    return texts.html("load-water", n=room) if wet and _limits(site).get("water", 0) == room else Html("")


def overweight(texts: Texts, site: Site, frame: TradeFrame) -> Html:
    """On a sortie, a warning that the bag would be too heavy after the deal."""
    weight = (
        goods.weight(site.items, site.world.content)
        + goods.weight(frame.take, site.world.content)
        - goods.weight(frame.give, site.world.content)
    )
    room = loadout.capacity(site)
    return texts.html("trade-heavy", weight=weight, room=room) if frame.take and weight > room else Html("")


def load_rows(viewer: Viewer, site: Site, frame: LoadFrame) -> list[Row]:
    limits, items = _limits(site), viewer.world.content.items
    if frame.kind == "pack":
        useful_first = sorted(limits, key=lambda item: items[item].group not in ("weapon", "tool"))
        labelled = (
            (item, f"{words.icon(viewer.texts, item)} {_short(viewer.texts, item)}") for item in useful_first
        )
        # A single thing is put back by its own button, and one of a heap by a second.
        more = [
            _cycle(viewer, site, item, label, frame.draft.get(item, 0), limits[item], stops=limits[item] > 1)
            for item, label in labelled
        ]
        fewer = [
            viewer.move(
                viewer.texts.plain("trade-give", item=_short(viewer.texts, item)),
                Move(VerbName.DRAFT, item, min(limits[item], n - 1)),
            )
            for item, n in words.in_order(viewer.texts, frame.draft)
            if limits[item] > 1
        ]
        return rows(more) + rows(fewer)
    # What weighs nothing always comes along.
    return [
        _stepper(viewer, item, frame.draft.get(item, 0), most)
        for item, most in limits.items()
        if items[item].weight
    ]


def _stepper(viewer: Viewer, item: str, now: int, most: int) -> Row:
    more = viewer.texts.plain(
        "load-more", icon=words.icon(viewer.texts, item), item=_short(viewer.texts, item)
    )
    return [
        viewer.move(more, Move(VerbName.DRAFT, item, min(most, now + 1)), "primary" if now else None),
        viewer.move(
            viewer.texts.plain("load-less", n=now, most=most),
            Move(VerbName.DRAFT, item, max(0, min(most, now - 1))),
        ),
    ]
