"""The packs of cards: a group's list with its switches, a person's shelf, and the page of one pack."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from engine.campaigns.records import ListedPack
from engine.content import Pack, pack_files
from tgbot.buttons import Act, ActTap, encode
from tgbot.screen import Attachment, InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.languages import LanguageList
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import ticked

# Telegram takes 100 buttons under a message.
_MOST_LISTED, _ON_A_BUTTON = 90, 28


class PackDeed(StrEnum):
    """The values stand in buttons already sent."""

    LIST = "list"
    SEE = "see"
    ON = "on"
    OFF = "off"
    FILES = "files"
    SHARE = "share"
    TAKE = "take"
    ASK_REMOVE = "ask"
    REMOVE = "remove"


class PackPlace(NamedTuple):
    """A chat whose packs a person may switch. `campaign` is 0 for their private chat.

    It `differs` if the game that is on there holds other packs than are now chosen.
    """

    campaign: int
    chat_id: int
    name: str
    packs: Sequence[ListedPack]
    playing: bool
    differs: bool

    def has_on(self, pack: ListedPack) -> bool:
        return any(each.on and each.key == pack.key for each in self.packs)


def in_group(texts: Texts, campaign: int, packs: Sequence[ListedPack], differs: bool, link: str) -> Screen:
    packs = packs[:_MOST_LISTED]
    text = words.paragraphs(
        texts.html("packs-title", title=texts.plain("packs-title.plain")),
        words.join(_line(texts, pack, pack.on) for pack in packs) or texts.html("packs-none"),
        texts.html("packs-group.next" if differs else "packs-group" if campaign else "packs-group.no-game")
        if packs or differs
        else "",
    )
    switches = [[_switch(pack.name, pack, pack.on, campaign)] for pack in packs if campaign]
    return Screen(text, [*switches, [InlineButton(texts.plain("packs-group.more"), url=link)]])


def is_list(languages: LanguageList, shown: str) -> bool:
    return any(
        shown.startswith(texts.plain("packs-title.plain")) for texts in languages.in_each(("packs-title",))
    )


def shelf(texts: Texts, packs: Sequence[ListedPack], places: Sequence[PackPlace]) -> Screen:
    packs = packs[:_MOST_LISTED]
    text = words.paragraphs(
        texts.html("packs-title", title=texts.plain("packs-title.plain")),
        words.join(_line(texts, pack, any(place.has_on(pack) for place in places)) for pack in packs)
        or texts.html("packs-none"),
        texts.html("packs-how"),
    )
    return Screen(text, [[_button(_short(pack.name), PackDeed.SEE, pack.key)] for pack in packs])


def page(texts: Texts, pack: ListedPack, places: Sequence[PackPlace], own: bool, news: str = "") -> Screen:
    on = [place for place in places if place.has_on(pack)]
    where = words.listing(texts, (place.name for place in on))
    text = words.paragraphs(
        words.text(news),
        _heading(texts, pack),
        words.join(
            [
                texts.html("packs-page.on", where=where) if on else texts.html("packs-page.off"),
                texts.html("packs-page.next") if any(place.differs for place in places) else "",
                texts.html("packs-page.scenario") if pack.scenario else "",
                texts.html("packs-page.no-group") if len(places) == 1 else "",
            ]
        ),
    )
    last = [_button(texts.plain("word-back"), PackDeed.LIST)]
    if own:
        last.append(_button(texts.plain("packs-remove"), PackDeed.ASK_REMOVE, pack.key, "danger"))
    giving = [
        _button(texts.plain("packs-page.files"), PackDeed.FILES, pack.key),
        _button(texts.plain("packs-page.share"), PackDeed.SHARE, pack.key),
    ]
    switches = ([_switch(place.name, pack, place in on, place.campaign)] for place in places)
    return Screen(text, [*switches, giving, last])


def offer(texts: Texts, pack: ListedPack, token: str) -> Screen:
    take = _button(texts.plain("packs-offer.take"), PackDeed.TAKE, token, "success")
    return Screen(words.paragraphs(_heading(texts, pack), texts.html("packs-offer")), [[take]])


def shared(texts: Texts, pack: ListedPack, link: str) -> Screen:
    return Screen(words.paragraphs(_heading(texts, pack), texts.html("packs-shared", link=link)))


def confirm_removal(texts: Texts, pack: ListedPack) -> Screen:
    back = _button(texts.plain("word-back"), PackDeed.SEE, pack.key)
    sure = _button(texts.plain("packs-remove.sure"), PackDeed.REMOVE, pack.key, "danger")
    return Screen(texts.html("packs-remove.question", name=pack.name), [[back, sure]])


def files(texts: Texts, listed: ListedPack, pack: Pack) -> Iterator[Screen]:
    """Two files go as they are, which is easier on a phone, and more go as a zip."""
    loose = {name: text.encode for name, text in pack.files.items()}
    archive = {listed.name + pack_files.ARCHIVE: partial(pack_files.to_archive, pack)}
    for name, content in (loose if len(loose) == 2 else archive).items():
        attachment = Attachment("document", f"pack {pack.hash} {name}", name, content)
        yield Screen(texts.html("packs-file", name=listed.name), attachment=attachment)


def _heading(texts: Texts, pack: ListedPack) -> str:
    return texts.html("packs-heading", name=pack.name, about=_about(texts, pack))


def _line(texts: Texts, pack: ListedPack, on: bool) -> str:
    return texts.html("packs-line", on=int(on), name=pack.name, about=_about(texts, pack))


def _about(texts: Texts, pack: ListedPack) -> str:
    parts = (
        texts.plain("packs-about.scenario") if pack.scenario else "",
        texts.plain("packs-about", n=pack.cards - pack.scenario) if pack.cards > pack.scenario else "",
        texts.plain("packs-about.operator") if pack.owner is None else "",
    )
    return ", ".join(filter(None, parts))


def _short(label: str) -> str:
    return label if len(label) <= _ON_A_BUTTON else label[: _ON_A_BUTTON - 1] + "…"


def _switch(label: str, pack: ListedPack, on: bool, campaign: int) -> InlineButton:
    tap = ActTap(campaign, Act.PACKS, f"{PackDeed.OFF if on else PackDeed.ON}.{pack.key}")
    return InlineButton(ticked(_short(label), on), encode(tap))


def _button(label: str, deed: PackDeed, key: str = "", style: Style | None = None) -> InlineButton:
    return InlineButton(label, encode(ActTap(0, Act.PACKS, f"{deed}.{key}")), style)
