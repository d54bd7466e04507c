"""The numbers that the rulebook leaves to the game master."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.content.cards import Distance, Tone
from engine.content.terms import Data, Items, Threat

Difficulty = Literal["gentle", "normal", "harsh"]


class Level(Data):
    story_points: NonNegativeInt
    tones: Annotated[dict[Tone, PositiveInt], Field(min_length=3)]
    hostility: int


class Crowd(Data):
    """How the city answers a household of this size."""

    provisions: PositiveInt
    raid: Threat


class Balance(Data):
    """Chances and multipliers are in per cent."""

    levels: Annotated[dict[Difficulty, Level], Field(min_length=3)]
    crowds: Annotated[dict[Annotated[int, Field(ge=4, le=8)], Crowd], Field(min_length=5)]
    hostility: tuple[int, int, int]
    hostility_per_danger: int
    extra_find: Annotated[dict[Distance, int], Field(min_length=3)]
    picked_over: int
    local_card: int
    morning_trial: int
    night_trial: int
    sortie_trial: int
    fate: int
    errand_finds: Annotated[Items, Field(min_length=1)]
