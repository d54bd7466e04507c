"""What the scene, the fight, the trade and the rest have in common: they run, ask, and go on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine.rules.state.character import Character
from engine.rules.state.frames import Prompt, PromptMode, Topic
from engine.rules.state.moves import Refusal
from engine.rules.state.site import Site
from engine.rules.state.stakes import NO_STAKES, Stakes

F = TypeVar("F")


class Decision(NamedTuple):
    who: Character
    option: str
    personal: bool


class Procedure(ABC, Generic[F]):
    @abstractmethod
    def step(self, site: Site, frame: F) -> None:
        """Moves on a little: asks, pushes a frame, changes this one or pops it."""

    @abstractmethod
    def decide(self, site: Site, frame: F, decision: Decision) -> None: ...

    def refusal(self, site: Site, frame: F, who: Character, option: str) -> Refusal | None:
        return None

    def stakes(self, site: Site, frame: F, choosers: Sequence[Character], option: str) -> Stakes:
        """For whichever of the `choosers` turns out to be the one. Only a vote has several."""
        return NO_STAKES

    def default(self, site: Site, frame: F, who: Character, prompt: Prompt) -> str:
        """The answer for someone who gave none."""
        return prompt.default

    def drafts(self, site: Site, frame: F) -> dict[str, int]:
        """The lines of a draft that is being edited, each with the most that it can be set to."""
        return {}

    def edit(self, frame: F, line: str, count: int) -> None:
        raise NotImplementedError("this procedure has no draft")


def ask(
    site: Site,
    topic: Topic,
    asked: Iterable[Character],
    options: Iterable[str],
    default: str,
    mode: PromptMode = "lead",
) -> None:
    world, who = site.world, list(asked)
    site.stack.prompt = Prompt(world.stamp(), topic, mode, [one.id for one in who], list(options), default)
    if not site.sortie:
        for seat in filter(None, (world.seat(world.runner(one)) for one in who)):
            seat.ready = False


def one_each(site: Site, characters: Iterable[Character]) -> list[Character]:
    """A player has one vote, however many characters they run."""
    voters: dict[int | None, Character] = {}
    for character in sorted(characters, key=lambda one: one.player is None):
        voters.setdefault(site.world.runner(character), character)
    return list(voters.values())
