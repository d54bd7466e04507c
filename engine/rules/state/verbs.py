"""What a move can ask for. The values are in buttons that have been sent."""

from enum import StrEnum, auto


class VerbName(StrEnum):
    # Making a character.
    KNOCK = auto()
    PRESET = auto()
    BLANK = auto()
    STAT = auto()
    TRAIT = auto()
    SKILL = auto()
    GENDER = auto()
    CALLING = auto()
    WRITE = auto()
    CONFIRM = auto()
    PORTRAIT = auto()
    BRING_BACK = auto()
    ADOPT = auto()

    # Answering a prompt.
    VOTE = auto()
    ANSWER = auto()
    BARTER = auto()
    DRAFT = auto()
    LEAD = auto()
    REJOIN = auto()
    SCENE = auto()
    IDEA = auto()

    # A player's own.
    SHARE = auto()
    CONSENT = auto()
    READY = auto()
    ACCEPT = auto()
    AWAY = auto()
    BACK = auto()
    FOCUS = auto()
    LAST_WORDS = auto()
    OMEN = auto()
    HAND_OVER = auto()

    # A character's.
    ORDER = auto()
    BEDSIDE = auto()
    ROLE = auto()
    WEAPON = auto()
    DIARY = auto()
    NIGHTCAP = auto()
    PERK = auto()
    HUSH = auto()
    ASSIST = auto()
    ONWARD = auto()
    REROLLS = auto()
    ERRAND = auto()
    REQUEST = auto()
    STANCE = auto()
    WISH = auto()
    CONFIDE = auto()
    REPLY = auto()
