"""The bot's first words, in a group and in private."""

from collections.abc import Sequence

from tgbot.buttons import Act, ActTap, Page, PageTap, encode
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import languages
from tgbot.views.common.facts import CampaignFacts
from tgbot.views.common.viewer import Viewer

_TITLE_ON_BUTTON = 30


def act(text: str, name: Act, what: str = "", style: Style | None = None) -> InlineButton:
    """A button that belongs to no campaign."""
    return InlineButton(text, encode(ActTap(0, name, what)), style)


def page(text: str, name: Page, what: str = "", n: int = 0, in_menu: bool = True) -> InlineButton:
    return InlineButton(text, encode(PageTap(0, name, what, n, in_menu=in_menu)))


def in_group(texts: Texts) -> Screen:
    gather = act(texts.plain("hello-gather"), Act.NEW, style="success")
    return Screen(texts.html("hello-group"), [[gather, *languages.switch(texts)]])


def in_private(texts: Texts, username: str, campaigns: Sequence[CampaignFacts]) -> Screen:
    games = words.listing(texts, (chat_name(texts, campaign) for campaign in campaigns))
    keyboard = [
        [
            InlineButton(
                texts.plain("hello-add"), style="primary", url=f"https://t.me/{username}?startgroup=new"
            )
        ]
    ]
    if not any(campaign.solo for campaign in campaigns):
        keyboard.append([act(texts.plain("hello-solo"), Act.NEW)])
    keyboard.append([page(texts.plain("hello-rules"), Page.RULES, in_menu=False)])
    return Screen(
        words.paragraphs(
            texts.html("hello-private"), texts.html("hello-playing", games=games) if campaigns else ""
        ),
        keyboard,
    )


def who_is_it(texts: Texts, button: InlineButton) -> Screen:
    """A message sent on behalf of a chat has no author, but a tap always has one."""
    return Screen(texts.html("hello-anonymous"), [[button]])


def to_the_desk(viewer: Viewer) -> Screen:
    """For a master who asks what a player would."""
    return Screen(
        words.paragraphs(viewer.origin(), viewer.texts.html("master-yours")), [[desk_button(viewer)]]
    )


def desk_button(viewer: Viewer) -> InlineButton:
    return viewer.act(viewer.texts.plain("master-desk"), Act.MASTER, "desk", "primary")


def which_game(texts: Texts, buttons: Sequence[InlineButton]) -> Screen:
    return Screen(texts.html("hello-which"), [[button] for button in buttons])


def chat_name(texts: Texts, campaign: CampaignFacts) -> str:
    title = campaign.title
    if len(title) > _TITLE_ON_BUTTON:
        title = title[: _TITLE_ON_BUTTON - 1] + "…"
    return texts.plain("hello-solo-game") if campaign.solo else words.quoted(texts, title)
