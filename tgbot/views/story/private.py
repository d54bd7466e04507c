"""Tells night scenes and bedside scenes: to their players, to the house and in the diary."""

from engine.content.cards import START
from engine.rules.state.events.private import ChoseInPrivate, PrivateNodeEntered, PrivateSceneNoticed
from engine.rules.state.improvised import is_improvised
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.story.wording import StoryEntry


def card_text(viewer: Viewer, key: str, actor: int, other: int | None, recalled: int | None) -> Html:
    mate, chooser = viewer.who(other), viewer.who(recalled)
    return viewer.texts.cards.html(
        key, other=mate["name"], og=mate["g"], who=chooser["name"], wg=chooser["g"], **viewer.who(actor)
    )


def answer(viewer: Viewer, who: int | None, card: str, node: str, option: str) -> Html:
    label = words.quotable(viewer.texts, viewer.texts.cards.plain(f"{card}-{node}.{option}"))
    return viewer.texts.html("told-choice", label=label, **viewer.who(who))


def entered(event: PrivateNodeEntered, entry: StoryEntry) -> Html:
    viewer, name = entry.viewer, event.card
    titled = event.node == START and not is_improvised(name)
    title = viewer.texts.html("told-title", title=viewer.texts.cards.plain(name)) if titled else ""
    return words.join(
        [title, card_text(viewer, f"{name}-{event.node}", event.who, event.other, event.recalled)]
    )


def chosen(event: ChoseInPrivate, entry: StoryEntry) -> Html:
    return answer(entry.viewer, event.who, event.card, event.node, event.option)


def noticed(event: PrivateSceneNoticed, entry: StoryEntry) -> Html:
    viewer, key = entry.viewer, f"{event.card}-{event.node}.morning"
    if event.ended and key in viewer.texts.cards:
        return card_text(viewer, key, event.who, event.other, event.recalled)
    if not event.changes:
        return Html("")
    if is_improvised(event.card):
        return viewer.texts.html("master-traced")
    return entry.told(
        "private-trace" if event.card in viewer.world.content.night_scenes else "private-trace-day"
    )
