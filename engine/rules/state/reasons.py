"""Why the rules refuse a move. The values are in stored journals and in the keys of texts."""

from enum import StrEnum, auto


class Reason(StrEnum):
    # Any move.
    BENCHED = auto()
    LEFT = auto()
    NO_CHARACTER = auto()
    NO_HOLES = auto()
    NOT_BUILT = auto()
    NOT_OWN = auto()
    NOT_PLAYING = auto()
    NOT_SO_COLD = auto()
    ON_ERRAND = auto()
    SHORT = auto()
    STALE = auto()
    TOO_LATE = auto()
    UNKNOWN = auto()

    # Seats and sheets.
    ALREADY_PLAYING = auto()
    EMPTY_TEXT = auto()
    HOUSE_FULL = auto()
    NO_NAME = auto()
    NOBODY_SEATED = auto()
    OVER_BUDGET = auto()
    PRESET_TAKEN = auto()
    SAME_FAMILY = auto()
    SKILL_TAKEN = auto()
    TOO_FEW_TRAITS = auto()
    TOO_LONG = auto()
    TOO_MANY_TRAITS = auto()
    UNTIL_MORNING = auto()

    # The day's work.
    ALREADY_BUILT = auto()
    ALREADY_CLEARED = auto()
    ALREADY_STUDIED = auto()
    BATCH_RUNNING = auto()
    GUEST_CAME = auto()
    NEEDS_BOARDS = auto()
    NEEDS_PARTNER = auto()
    NO_ACCESS = auto()
    NO_ACTIONS = auto()
    NO_CELLAR = auto()
    NO_ROOM = auto()
    NO_ROOM_BESIDE = auto()
    NOT_STUDIED = auto()
    ONCE_A_DAY = auto()
    OUTBID = auto()

    # The household.
    ASLEEP = auto()
    BED_TAKEN = auto()
    CONFIRM = auto()
    NEEDS_CONSENT = auto()
    NOT_STEWARD = auto()
    OFF_DUTY = auto()
    OWN_REQUEST = auto()
    PERK_ELSEWHERE = auto()
    SPOKEN_FOR = auto()
    TOO_FEW_LEFT = auto()
    TOO_WEAK = auto()

    # Scenes, trades and sorties.
    COMPANION_HOLDS = auto()
    DROPPED = auto()
    NO_ROOM_FOR_WATER = auto()
    NO_TIME = auto()
    NO_USE = auto()
    NOT_ASKED = auto()
    NOT_THEIRS_TO_RISK = auto()
    NOTHING_TAKEN = auto()
    OVERWEIGHT = auto()
    UNDERPAID = auto()
