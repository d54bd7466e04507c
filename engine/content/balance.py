"""The numbers that the rulebook leaves to the game master."""

from typing import Literal

from engine.content.cards import Distance, Tone
from engine.content.terms import Data, Threat

Difficulty = Literal["gentle", "normal", "harsh"]


class Level(Data):
    story_points: int
    tones: dict[Tone, int]
    hostility: int


class Crowd(Data):
    """How the city answers a household of this size."""

    provisions: int
    raid: Threat


class Balance(Data):
    """Chances and multipliers are in per cent."""

    levels: dict[Difficulty, Level]
    crowds: dict[int, Crowd]
    hostility: tuple[int, int, int]
    hostility_per_danger: int
    extra_find: dict[Distance, int]
    picked_over: int
    local_card: int
    morning_trial: int
    night_trial: int
    sortie_trial: int
    fate: int
    errand_finds: dict[str, int]
