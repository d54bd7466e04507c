"""What a button carries in its 64 bytes: a format version, its kind, the campaign, and typed fields."""

from dataclasses import dataclass
from enum import StrEnum

from engine.rules.state.master import DeskMove, DeskVerb
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName

VERSION = "1"
LONGEST = 64
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LARGEST_NUMBER = 2**31 - 1
# A page may repeat its own `what` in buttons whose other fields are longer.
_LONGEST_PAGE_WHAT = 40


class Page(StrEnum):
    """A personal menu. The values stand in buttons already sent."""

    JOIN = "join"
    PRESETS = "presets"
    PRESET = "preset"
    BUILDER = "making"
    BUILDER_NUMBERS = "making_numbers"
    BUILDER_TRAITS = "making_traits"
    BUILDER_SKILLS = "making_skills"
    BUILDER_ABOUT = "making_about"
    BUILDER_CALLING = "making_calling"
    RULES = "rules"
    HELP = "help"
    ME = "me"
    BEDSIDE = "bedside"
    SHEET = "sheet"
    HABITS = "habits"
    ERRAND = "errand"
    CONFIRM = "confirm"
    PLAN = "plan"
    BUILD = "build"
    PLACE = "place"
    STUDY = "study"
    CRAFT = "craft"
    RECIPE = "recipe"
    SHARES = "shares"
    WEAPONS = "weapons"
    CITY = "city"
    TRADE = "trade"
    SORTIE = "sortie"
    WISH = "wish"
    SCENE = "scene"


class Act(StrEnum):
    """What a button does outside the rules. The values stand in buttons already sent."""

    NEW = "new"
    AGAIN = "again"
    REPLAY = "replay"
    SHARE = "share"
    LINK = "link"
    DEBRIEF = "debrief"
    JOIN = "join"
    BEGIN = "begin"
    ASK = "ask"
    CANCEL = "cancel"
    PORTRAIT = "portrait"
    LAST_WORDS = "last_words"
    CARD = "card"
    MAP = "map"
    CLOSE = "close"
    GROUP_MENUS = "group_menus"
    SETTINGS = "settings"
    SET = "set"
    CHOOSE = "choose"
    REMINDERS = "reminders"
    VOTE = "vote"
    WITHDRAW = "withdraw"
    EXTEND = "extend"
    ENDGAME = "endgame"
    LEAVING = "leaving"
    LEAVE = "leave"
    FORGET = "forget"
    NEVER_MIND = "never_mind"
    MASTER = "master"
    PACKS = "packs"
    LANGUAGE = "language"
    CATCH_UP = "catch_up"


@dataclass(frozen=True, slots=True)
class MoveTap:
    """A move. A menu is redrawn after it; a board or a sortie's screen is left to the outbox."""

    campaign: int
    move: Move
    in_menu: bool = False


@dataclass(frozen=True, slots=True)
class PageTap:
    """Opens a personal menu, in a message of its own unless it was tapped in one."""

    campaign: int
    page: Page
    what: str = ""
    n: int = 0
    who: int | None = None
    in_menu: bool = False


@dataclass(frozen=True, slots=True)
class ActTap:
    """Anything outside the rules: joining, starting, settings, pauses. Campaign 0 is none."""

    campaign: int
    act: Act
    what: str = ""


class DeskPageName(StrEnum):
    """The values stand in buttons already sent. A draft's page has the name of its kind."""

    HOME = "home"
    MORE = "more"
    LOG = "log"
    CLOSE = "close"
    CLOSING = "closing"
    SEAT = "seat"
    GIVE_UP = "give-up"
    PEOPLE = "people"
    SHEET = "sheet"
    CARDS = "cards"
    FIND = "find"
    CARD = "card"
    SORTIE = "sortie"
    TELL = "tell"
    SPEAK = "speak"
    GIVE = "give"
    ROLL = "roll"
    SKIP = "skip"
    SCENE = "scene"
    PLAYED = "played"
    RULING = "ruling"
    POINT = "point"
    EFFECTS = "effects"
    ITEMS = "items"
    KEEP = "keep"


@dataclass(frozen=True, slots=True)
class DeskTap:
    """Opens a page of the master's desk."""

    campaign: int
    page: DeskPageName
    slot: str = ""
    what: str = ""
    n: int = 0


@dataclass(frozen=True, slots=True)
class DeskMoveTap:
    """A master's move. Its `n` may be negative."""

    campaign: int
    move: DeskMove


Tap = MoveTap | PageTap | ActTap | DeskTap | DeskMoveTap


def encode(tap: Tap) -> str:
    fields: tuple[str | int | None, ...]
    match tap:
        case MoveTap(_, move, in_menu):
            kind = "MN"[move.sure] if in_menu else "mn"[move.sure]
            fields = (move.stamp, move.verb, move.what, move.n, move.who)
        case PageTap():
            kind, fields = "pP"[tap.in_menu], (tap.page, tap.what, tap.n, tap.who)
        case ActTap():
            kind, fields = "a", (tap.act, tap.what)
        case DeskTap():
            kind, fields = "d", (tap.page, tap.slot, tap.what, tap.n)
        case DeskMoveTap(_, DeskMove(verb, slot, what, n)):
            kind, fields = "D", (verb, slot, what, "-" * (n < 0) + _text(abs(n)))
    data = VERSION + kind + ":".join(map(_text, (tap.campaign, *fields)))
    if len(data.encode()) > LONGEST or decode(data) != tap:
        raise ValueError(f"{tap} does not fit a button")
    return data


def decode(data: str | None) -> Tap | None:
    """None for anything that this version did not write."""
    if not data or not data.isascii() or not data.startswith(VERSION):
        return None
    kind = data[1:2]
    try:
        match data[2:].split(":"):
            case [campaign, stamp, verb, what, n, who] if kind in "mnMN":
                move = Move(VerbName(verb), what, _number(n), _optional(who), _number(stamp), kind in "nN")
                return MoveTap(_number(campaign), move, kind.isupper())
            case [campaign, page, what, n, who] if kind in "pP" and len(what) <= _LONGEST_PAGE_WHAT:
                return PageTap(
                    _number(campaign), Page(page), what, _number(n), _optional(who), kind.isupper()
                )
            case [campaign, act, what] if kind == "a":
                return ActTap(_number(campaign), Act(act), what)
            case [campaign, page, slot, what, n] if kind == "d":
                return DeskTap(_number(campaign), DeskPageName(page), slot, what, _number(n))
            case [campaign, verb, slot, what, n] if kind == "D":
                signed = -_number(n[1:]) if n.startswith("-") else _number(n)
                return DeskMoveTap(_number(campaign), DeskMove(DeskVerb(verb), slot, what, signed))
    except ValueError:
        pass
    return None


def _text(field: str | int | None) -> str:
    if not isinstance(field, int):
        return field or ""
    if field < 0:
        raise ValueError("a button holds no negative number")
    return (_text(field // 36) if field >= 36 else "") + _DIGITS[field % 36]


def _number(text: str) -> int:
    if not text.isalnum() or (number := int(text, 36)) > _LARGEST_NUMBER:
        raise ValueError(text)
    return number


def _optional(text: str) -> int | None:
    return _number(text) if text else None
