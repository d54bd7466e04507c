"""What a finished campaign offers: to play again, and to send its siege to another group."""

from urllib.parse import quote, urlencode

from engine.rules.dealing import replays
from locales import Html
from tgbot.buttons import Act
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.views.common.viewer import Row, Viewer


def keys(viewer: Viewer) -> list[Row]:
    plain = viewer.texts.plain
    return [
        [viewer.act(plain("key-again"), Act.AGAIN, style="primary")],
        [viewer.act(plain("siege-again"), Act.REPLAY), viewer.act(plain("siege-share"), Act.SHARE)],
    ]


def sharing(viewer: Viewer, link: str) -> Screen:
    """The invitation that goes with the link has no names, and does not tell how the siege went."""
    texts, world = viewer.texts, viewer.world
    packs = texts.html("siege-share.packs") if world.edition.packs else ""
    invitation = texts.plain("siege-invitation", scenario=texts.cards.plain(world.edition.scenario))
    forward = "https://t.me/share/url?" + urlencode({"url": link, "text": invitation}, quote_via=quote)
    return Screen(
        words.paragraphs(texts.html("siege-share.about"), packs, words.text(link)),
        [
            [InlineButton(texts.plain("siege-share.forward"), url=forward, style="primary")],
            [InlineButton(texts.plain("siege-share.open"), url=link)],
        ],
    )


def in_lobby(viewer: Viewer) -> Html:
    texts, world = viewer.texts, viewer.world
    lines = [texts.html("siege-company")] if world.regathered and not viewer.campaign.solo else []
    if replay := world.replay:
        by_link = int(replay.by_link)
        lines.append(
            texts.html("siege-lobby" if replays.holds(world) else "siege-lobby.changed", link=by_link)
        )
        if replay.by_link and replay.terms.packs and replays.holds(world):
            lines.append(texts.html("siege-lobby.packs"))
    return words.join(lines)


def mark(viewer: Viewer) -> str:
    """Empty for a siege that was dealt afresh."""
    replay = viewer.world.replay
    return viewer.texts.plain("siege-mark", link=int(replay.by_link)) if replay else ""
