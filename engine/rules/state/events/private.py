"""Night scenes and bedside scenes. Their players read them from the world, so only the diary tells these."""

from dataclasses import dataclass
from typing import Literal

from engine.rules.state.events.base import BaseEvent


@dataclass(slots=True, kw_only=True)
class InPrivateScene(BaseEvent):
    """`scene` is the same for all the events of one scene."""

    who: int
    scene: int
    card: str
    node: str
    other: int | None = None
    recalled: int | None = None


@dataclass(slots=True, kw_only=True)
class PrivateNodeEntered(InPrivateScene):
    kind: Literal["night_scene"] = "night_scene"


@dataclass(slots=True, kw_only=True)
class ChoseInPrivate(InPrivateScene):
    kind: Literal["night_choice"] = "night_choice"
    option: str


@dataclass(slots=True, kw_only=True)
class PrivateSceneSettled(InPrivateScene):
    """What the scene has done to those who were in it."""

    kind: Literal["night_outcome"] = "night_outcome"


@dataclass(slots=True, kw_only=True)
class PrivateSceneNoticed(InPrivateScene):
    """The one that the house hears: what the scene has done to everybody else, and any trace of its end."""

    kind: Literal["night_trace"] = "night_trace"
    ended: bool


PrivateEvent = PrivateNodeEntered | ChoseInPrivate | PrivateSceneSettled | PrivateSceneNoticed
