"""Tells scenes, choices and fights, at home or on a sortie."""

from engine.content.cards import START
from engine.rules.state.events.fight import Fled, FoeAttacked, Maneuvered
from engine.rules.state.events.sortie import Arrived, ChoseOnSortie, HeadedHome
from engine.rules.state.events.story import Chose, SceneEntered
from engine.rules.state.frames import Topic
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.story.speech import translated
from tgbot.views.story.wording import StoryEntry

# Choices that what follows tells by itself.
_UNSPOKEN_TOPICS = {Topic.ROUTE, Topic.PACK, Topic.HAUL, Topic.FIGHT, Topic.REROLL}
_UNSPOKEN = {
    (Topic.TRADE, "deal"),
    (Topic.SEARCH, "explore"),
    (Topic.SEARCH, "onward"),
    (Topic.SEARCH, "special"),
}


def label(texts: Texts, topic: Topic, option: str, card_id: str = "", node: str = "") -> str:
    """What an option's button says, before its price."""
    own = f"{card_id}-{node}.{option}"
    return texts.cards.plain(own) if own in texts.cards else texts.plain(f"option-{topic}.{option}")


def scene(event: SceneEntered, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    name, node = event.card, event.node
    content = viewer.world.content
    titled = node == START and any(
        name in deck for deck in (content.trials, content.turning_points, content.guests, content.residents)
    )
    return words.join(
        [
            viewer.texts.html("told-title", title=viewer.texts.cards.plain(name)) if titled else "",
            translated(viewer.texts, entry.card(f"{name}-{node}", event.recalled), event.understood or ()),
        ]
    )


def choice(event: Chose | ChoseOnSortie, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    if (event.topic, event.option) == (Topic.FIGHT, "flee") and not event.personal:
        return entry.told("told-choice-silent")
    if event.topic in _UNSPOKEN_TOPICS or (event.topic, event.option) in _UNSPOKEN:
        return Html("")
    chosen = label(viewer.texts, event.topic, event.option, event.card or "", event.node or "")
    votes = (event.votes if event.kind == "choice" else None) or []
    if event.personal and event.to is not None and len(event.to) == 1:
        return entry.told("told-choice-own", label=chosen)
    chosen = words.quotable(viewer.texts, chosen)
    if event.kind == "choice" and event.tie == "too_few":
        return viewer.texts.html("told-choice-too-few", label=chosen)
    if not event.personal:
        return viewer.texts.html("told-choice-default", label=chosen, topic=event.topic)
    if event.kind == "choice" and event.tie:
        return entry.told("told-choice-tie", label=chosen)
    if len(votes) > 1 and event.topic == Topic.WATCH:
        return viewer.texts.html("told-choice-watch", label=chosen)
    if len(votes) > 1 and len(set(votes)) == 1:
        return entry.told("told-choice-unanimous", label=chosen)
    if len(votes) > 1:
        return entry.told("told-choice-vote", label=chosen, n=votes.count(event.option), of=len(votes))
    return entry.told("told-choice", label=chosen)


def arrived(event: Arrived, entry: StoryEntry) -> Html:
    place, mark = event.place, event.mark
    return words.join(
        [
            entry.viewer.texts.cards.html(f"{place}.arrive"),
            entry.viewer.texts.cards.html(f"{place}.{mark}") if mark else "",
        ],
        " ",
    )


def fled(event: Fled, entry: StoryEntry) -> Html:
    viewer = entry.viewer
    runners, quick = event.runners, event.reflexes
    hurt = any(change.what == "wounds" for change in event.changes)
    line = entry.told(name=viewer.listed(runners), n=len(runners), hurt=int(hurt))
    return words.join(
        [line, viewer.texts.html("told-reflexes", **viewer.who(quick)) if quick is not None else ""], " "
    )


def foe_attack(event: FoeAttacked, entry: StoryEntry) -> Html:
    return words.join(
        [entry.told(), entry.viewer.texts.html("told-foe_attack-dry") if event.ran_dry else ""], " "
    )


def maneuver(event: Maneuvered, entry: StoryEntry) -> Html:
    """A dodge that fails changes nothing, and shows only among the dice."""
    return (
        Html("")
        if (event.what, event.worked) == ("dodge", False)
        else entry.told(f"told-maneuver-{event.what}")
    )


def homeward(event: HeadedHome, entry: StoryEntry) -> Html:
    texts, gathered = entry.viewer.texts, event.gathered or {}
    return entry.told(
        haul=words.counted(texts, event.haul),
        n=len(event.haul),
        gathered=words.counted(texts, gathered),
        extra=len(gathered),
    )
