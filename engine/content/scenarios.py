"""A scenario: the season, the opening, the look, and how its own cards mix with the shared ones."""

from typing import Annotated, Any, Literal

from pydantic import Field

from engine.content.cards import Season
from engine.content.terms import Data, Effects

HexColour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
# Its top, its middle and its horizon.
Sky = tuple[HexColour, HexColour, HexColour]


class Look(Data):
    """Whatever is left out is as in winter."""

    sky: Sky = ("#212328", "#62676b", "#c4c2b6")
    night: Sky = ("#0b0d11", "#222936", "#6c7482")
    sun: bool = False
    weather: Literal["snow", "rain", "fog", "dust", "clear"] = "snow"
    foliage: HexColour | None = None
    ground: HexColour | None = None
    river: Literal["ice", "water", "dry"] = "ice"


class Scenario(Data):
    season: Season
    do: Effects = Effects()
    # The goods and fittings that its opening says will be needed. The advice provides for them.
    calls_for: tuple[str, ...] = ()
    own: tuple[str, ...] = ()
    favour: Annotated[int, Field(ge=1, le=20)] = 1
    leave_out: tuple[str, ...] = ()
    look: Look = Look()
    # Checked as a part of the balance that it is laid over.
    balance: dict[str, Any] = {}
