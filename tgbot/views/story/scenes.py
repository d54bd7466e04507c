"""Tells scenes, choices and fights, at home or on a sortie."""

from engine.content.cards import START
from engine.rules.state.events import Event
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer
from tgbot.views.story.household import card
from tgbot.views.story.wording import Teller, told

# Choices that what follows tells by itself.
_UNSPOKEN = {
    "route",
    "pack",
    "haul",
    "fight",
    "reroll",
    "terms",
    "trade.deal",
    "search.explore",
    "search.special",
}


def label(texts: Texts, topic: str, option: str, card_id: str = "", node: str = "") -> str:
    """What an option's button says, before its price."""
    own = f"{card_id}-{node}.{option}"
    return texts.cards.plain(own) if own in texts.cards else texts.plain(f"option-{topic}.{option}")


def scene(viewer: Viewer, event: Event) -> Html:
    name, node = event.data["card"], event.data["node"]
    content = viewer.world.content
    titled = node == START and any(
        name in deck for deck in (content.trials, content.guests, content.residents)
    )
    return words.join(
        [
            viewer.texts.html("told-title", title=viewer.texts.cards.plain(name)) if titled else "",
            card(viewer, event, f"{name}-{node}"),
        ]
    )


def _choice(viewer: Viewer, event: Event) -> Html:
    data = event.data
    if (data["topic"], data["option"]) == ("fight", "flee") and not data["personal"]:
        return told(viewer, event, "told-choice-silent")
    if data["topic"] in _UNSPOKEN or f"{data['topic']}.{data['option']}" in _UNSPOKEN:
        return Html("")
    chosen = label(viewer.texts, data["topic"], data["option"], data.get("card", ""), data.get("node", ""))
    votes = data.get("votes", ())
    if data["personal"] and len(votes) <= 1 and event.to is not None:
        return told(viewer, event, "told-choice-own", label=chosen)
    chosen = words.quotable(chosen)
    if not data["personal"]:
        return viewer.texts.html("told-choice-default", label=chosen, topic=data["topic"])
    if len(votes) > 1 and data["topic"] == "watch":
        return viewer.texts.html("told-choice-watch", label=chosen)
    if len(votes) > 1 and len(set(votes)) == 1:
        return told(viewer, event, "told-choice-unanimous", label=chosen)
    if len(votes) > 1:
        return told(
            viewer, event, "told-choice-vote", label=chosen, n=votes.count(data["option"]), of=len(votes)
        )
    return told(viewer, event, "told-choice", label=chosen)


def _arrived(viewer: Viewer, event: Event) -> Html:
    place, mark = event.data["place"], event.data["mark"]
    return words.join(
        [
            viewer.texts.cards.html(f"{place}.arrive"),
            viewer.texts.cards.html(f"{place}.{mark}") if mark else "",
        ],
        " ",
    )


def _fled(viewer: Viewer, event: Event) -> Html:
    runners, quick = event.data["runners"], event.data.get("reflexes")
    hurt = any(change.what == "wounds" for change in event.changes)
    line = told(viewer, event, name=viewer.listed(runners), n=len(runners), hurt=int(hurt))
    return words.join(
        [line, viewer.texts.html("told-reflexes", **viewer.who(quick)) if quick is not None else ""], " "
    )


def _foe_attack(viewer: Viewer, event: Event) -> Html:
    return words.join(
        [told(viewer, event), viewer.texts.html("told-foe_attack-dry") if event.data["ran_dry"] else ""], " "
    )


def _homeward(viewer: Viewer, event: Event) -> Html:
    haul = event.data["haul"]
    return told(viewer, event, haul=words.counted(viewer.texts, haul), n=len(haul))


TELLERS: dict[str, Teller] = {
    "scene": scene,
    "table": lambda v, e: Html(""),
    "choice": _choice,
    "sortie_choice": _choice,
    "arrived": _arrived,
    "fled": _fled,
    "foe_attack": _foe_attack,
    "homeward": _homeward,
}
