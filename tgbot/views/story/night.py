"""The night as the house hears of it: the raid, and what the scavengers say in the morning."""

from collections.abc import Sequence
from functools import partial

from engine.rules.scenes import weapons
from engine.rules.state.events import Event
from locales import Argument, Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer
from tgbot.views.story.wording import Teller, told, variant


def _nightfall(viewer: Viewer, event: Event) -> Html:
    party = event.data["party"]
    return told(viewer, event, name=viewer.listed(party), n=len(party)) if party else Html("")


def _raid_resolved(viewer: Viewer, event: Event) -> Html:
    data = event.data
    announced = bool(data["card"]) and not viewer.world.content.raids[data["card"]].quiet
    if data["outcome"] == "quiet":
        # A night with no card had a trial in its place, and was hardly quiet until that was over.
        calm = "averted" if announced else "quiet" if data["card"] else "calmed"
        return told(viewer, event, f"told-raid-{calm}")
    part = "lost" if data["outcome"] == "lost" else "repelled"
    texts = viewer.texts
    story = (
        texts.cards.plain(f"{data['card']}.{part}")
        if announced
        else texts.plain(variant(texts, f"told-raid.{part}", event))
    )
    stakes = words.listing(
        viewer.texts,
        (
            viewer.texts.plain(f"told-raid-stakes.{harm}", n=data[harm])
            for harm in ("theft", "wounds")
            if data[harm]
        ),
    )
    guards = data["guards"]
    unaided = data["outcome"] == "repelled" and data["hits"] >= data["theft"] + data["wounds"]
    outcome = "unaided" if unaided else data["outcome"]
    if outcome == "routed":
        heroes = [roll.who for roll in event.rolls if weapons.read(roll.purpose, roll.face) == "special"]
        guards = heroes[:1] or guards
    watch: dict[str, Argument] = {
        "guards": viewer.listed(guards),
        "n": len(guards),
        "total": data["theft"] + data["wounds"],
    }
    count = told(viewer, event, "told-raid-count", stakes=stakes, outcome=outcome, **watch)
    return words.join([told(viewer, event, text=story), count])


def _sortie_told(viewer: Viewer, event: Event) -> Html:
    """Says where they were and whom they saw, and never what they chose."""
    data = event.data
    back, lost = data["back"], [who for who in data["party"] if who not in data["back"]]
    return words.join(
        [
            viewer.texts.html("told-sortie", place=viewer.texts.cards.plain(data["place"])),
            _homecoming(viewer, event) if back else "",
            *(viewer.texts.html("told-sortie-lost", **viewer.who(who)) for who in lost),
            *(_hearsay(viewer, event) if back and not lost else ()),
        ],
        " ",
    )


def _homecoming(viewer: Viewer, event: Event) -> Html:
    data = event.data
    back = data["back"]
    hurt = any(change.what == "wounds" and change.by > 0 and change.who in back for change in event.changes)
    if hurt or data["fled"]:
        how = told(viewer, event, "told-sortie-hurt" if hurt else "told-sortie-fled")
    elif (trace := f"{data['place']}-retold") in viewer.texts.cards and len(back) == len(data["party"]):
        how = viewer.texts.cards.html(trace)
    else:
        how = viewer.texts.html("told-sortie-early")
    return told(viewer, event, "told-sortie-back", name=viewer.listed(back), n=len(back), how=how)


def _hearsay(viewer: Viewer, event: Event) -> list[Html]:
    met, n = list(dict.fromkeys(event.data["met"])), len(event.data["back"])
    trials = [name for name in met if name in viewer.world.content.trials]
    people = [name for name in met if name not in trials]
    return [
        told(viewer, event, key, about=_about(viewer.texts, names), n=n)
        for key, names in (("told-sortie-met", people), ("told-sortie-trial", trials))
        if names
    ]


def _about(texts: Texts, cards: Sequence[str]) -> str:
    *others, last = map(partial(_retold, texts), cards)
    return texts.plain("told-sortie-also", others=", ".join(others), last=last) if others else last


def _retold(texts: Texts, card: str) -> str:
    """A card with no `ID-retold` goes by its title."""
    key = f"{card}-retold"
    return (
        texts.cards.plain(key)
        if key in texts.cards
        else texts.plain("told-sortie-about", title=texts.cards.plain(card))
    )


TELLERS: dict[str, Teller] = {
    "nightfall": _nightfall,
    "raid_resolved": _raid_resolved,
    "sortie_told": _sortie_told,
}
