"""Asking a person to type something, or to send a picture."""

from engine.campaigns.records import Hours
from engine.rules.master import claims
from engine.rules.seats import afterlife, builder
from tgbot import pictures
from tgbot.buttons import Act, Page, PageTap
from tgbot.screen import Screen
from tgbot.text import dates, words
from tgbot.views.common.viewer import Viewer
from tgbot.views.lobby import character_builder, joining

_LONGEST = builder.LONGEST_TEXT | {"last_words": afterlife.LONGEST_WORDS, "idea": claims.LONGEST_IDEA}


def prompt(viewer: Viewer, field: str, who: int | None = None) -> Screen:
    if field in Hours._fields:
        now = dates.hour(viewer.texts, getattr(viewer.campaign.pace.hours, field))
        text = viewer.texts.html(
            "prompt-hour", what=viewer.texts.plain(f"settings-hour-{field}.about"), now=now
        )
    else:
        text = viewer.texts.html(f"prompt-{field}", n=_LONGEST.get(field, 0), **viewer.who(who))
    keyboard = [[viewer.act(viewer.texts.plain("prompt-cancel"), Act.CANCEL, field)]]
    if field == "portrait":
        keyboard[:0] = [
            [
                viewer.act(
                    viewer.texts.plain(f"portrait-{way}"),
                    Act.PORTRAIT,
                    way if who is None else f"{way}.{who}",
                )
            ]
            for way in ("avatar", "drawn")
        ]
    return Screen(words.paragraphs(viewer.origin(), text), keyboard)


def portrait_taken(viewer: Viewer, picture: bytes, who: int | None = None) -> Screen:
    """The card of the character who got it."""
    seat = viewer.world.seat(viewer.player)
    sheet = next(iter(builder.portrayed(viewer.world, seat, who)), None) if seat else None
    card = (
        pictures.sheet_card(viewer.texts, sheet, words.name(viewer.texts, sheet), picture) if sheet else None
    )
    return Screen(viewer.texts.html("portrait-taken"), attachment=card)


def origin(viewer: Viewer, field: str) -> Screen:
    """The page of a character that a question about it came from."""
    seat = viewer.world.seat(viewer.player)
    if field == "portrait" and not (seat and seat.draft):
        return joining.join(viewer)
    page = Page.BUILDER if field == "name" else Page.BUILDER_ABOUT
    return character_builder.PAGES[page](viewer, PageTap(viewer.campaign.id, page)) or joining.join(viewer)
