"""Asking a person to type something, or to send a picture."""

from engine.campaigns.records import Hours
from engine.rules import afterlife, builder
from locales import html, plain
from tgbot.views import words
from tgbot.views.front import clock
from tgbot.views.screen import Attachment, Screen
from tgbot.views.viewer import Viewer

_LONGEST = builder.LONGEST_TEXT | {"last_words": afterlife.LONGEST_WORDS}


def prompt(viewer: Viewer, field: str, who: int | None = None) -> Screen:
    if field in Hours._fields:
        now = clock.hour(getattr(viewer.campaign.pace.hours, field))
        text = html("prompt-hour", what=plain(f"settings-hour-{field}.about"), now=now)
    else:
        text = html(f"prompt-{field}", n=_LONGEST.get(field, 0), **viewer.who(who))
    keyboard = [[viewer.act(plain("prompt-cancel"), "cancel", field)]]
    if field == "portrait":
        keyboard[:0] = [
            [viewer.act(plain(f"portrait-{way}"), "portrait", way)] for way in ("avatar", "drawn")
        ]
    return Screen(words.paragraphs(viewer.origin(), text), keyboard)


def portrait_taken(key: str, picture: bytes) -> Screen:
    return Screen(
        html("portrait-taken"), attachment=Attachment("photo", key, "portrait.jpg", lambda: picture)
    )
