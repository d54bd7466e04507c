"""The night as the house hears of it: the raid, and what the scavengers say in the morning."""

from collections.abc import Sequence
from functools import partial

from engine.rules.scenes.fighting import weapons
from engine.rules.state.events.night import NightFell, PartyReturned, RaidResolved, RequestAnswered
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.story.wording import StoryEntry


def nightfall(event: NightFell, entry: StoryEntry) -> Html:
    party = event.party
    return entry.told(name=entry.viewer.listed(party), n=len(party)) if party else Html("")


def raid_resolved(event: RaidResolved, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    announced = bool(event.card) and not viewer.world.content.raids[event.card].quiet
    if event.outcome == "quiet":
        # A night with no card had a trial in its place, and was hardly quiet until that was over.
        calm = "averted" if announced else "quiet" if event.card else "calmed"
        return entry.told(f"told-raid-{calm}")
    part = "lost" if event.outcome == "lost" else "repelled"
    texts = viewer.texts
    story = (
        texts.cards.plain(f"{event.card}.{part}")
        if announced
        else texts.plain(entry.variant(f"told-raid.{part}"))
    )
    if event.card and not announced:
        story = texts.plain("told-raid-after-calm", story=story)
    stakes = words.listing(
        viewer.texts,
        (
            viewer.texts.plain(f"told-raid-stakes.{harm}", n=n)
            for harm, n in (("theft", event.theft), ("wounds", event.wounds))
            if n
        ),
    )
    guards = event.guards
    unaided = event.outcome == "repelled" and (event.hits or 0) >= event.theft + event.wounds
    outcome: str = "unaided" if unaided else event.outcome
    if outcome == "routed":
        heroes = [
            roll.who
            for roll in event.rolls
            if roll.who is not None and weapons.read(roll.purpose, roll.face) == "special"
        ]
        guards = heroes[:1] or guards
    total = event.theft + event.wounds
    hits = min(event.hits or 0, total)
    boards = min(event.boards or 0, total - hits)
    count = entry.told(
        "told-raid-count",
        stakes=stakes,
        outcome=outcome,
        total=total,
        hits=hits,
        boards=boards,
        guards=viewer.listed(guards),
        n=len(guards),
    )
    woken, wrecked = (
        event.woken or [],
        [texts.plain(f"fitting-{name}").lower() for name in event.wrecked or ()],
    )
    return words.join(
        [
            entry.told(text=story),
            entry.told("told-raid-woken", names=viewer.listed(woken), n=len(woken)) if woken else "",
            count,
            entry.told("told-raid-wrecked", fittings=words.listing(texts, wrecked)) if wrecked else "",
        ]
    )


def party_returned(event: PartyReturned, entry: StoryEntry) -> Html:
    """Says where they were and whom they saw, and never what they chose."""
    viewer = entry.viewer
    back, lost = event.back, [who for who in event.party if who not in event.back]
    return words.join(
        [
            viewer.texts.html("told-sortie", place=viewer.texts.cards.plain(event.place)),
            _homecoming(event, entry) if back else "",
            *(viewer.texts.html("told-sortie-lost", **viewer.who(who)) for who in lost),
            *(viewer.texts.html("told-sortie-deflected", **viewer.who(who)) for who in event.deflected or ()),
            *(_hearsay(event, entry) if back and not lost else ()),
        ],
        " ",
    )


def request(event: RequestAnswered, entry: StoryEntry) -> Html:
    texts = entry.viewer.texts
    what = (
        texts.cards.plain(event.what) if event.about == "place" else texts.plain(f"want-{event.what}.asked")
    )
    outcome = "met" if event.met else "unmet" if event.party else "stayed"
    return entry.told(f"told-request.{event.about}", what=what, outcome=outcome)


def _homecoming(event: PartyReturned, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    back = event.back
    hurt = any(change.what == "wounds" and change.by > 0 and change.who in back for change in event.changes)
    if hurt or event.fled:
        how = entry.told("told-sortie-hurt" if hurt else "told-sortie-fled")
    elif (trace := f"{event.place}-retold") in viewer.texts.cards and len(back) == len(event.party):
        how = viewer.texts.cards.html(trace)
    else:
        how = viewer.texts.html("told-sortie-early")
    return entry.told("told-sortie-back", name=viewer.listed(back), n=len(back), how=how)


def _hearsay(event: PartyReturned, entry: StoryEntry) -> list[Html]:
    met, n = list(dict.fromkeys(event.met)), len(event.back)
    return [entry.told("told-sortie-met", about=_about(entry.viewer.texts, met), n=n)] if met else []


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
