"""The verbs with which players answer prompts and edit drafts, at home and on a sortie."""

from collections.abc import Iterable

from engine.rules.scenes import stack
from engine.rules.scenes.loadout import bearers
from engine.rules.state.character import Character, Seat
from engine.rules.state.frames import Prompt, Topic
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

NO_PROMPT = -1


def speakers(site: Site, player: int) -> list[Character]:
    """The characters through whom the player may answer the open prompt."""
    world, prompt = site.world, site.stack.prompt
    if prompt is None:
        return []
    everyone = map(world.characters.__getitem__, prompt.asked)
    asked = [who for who in everyone if stack.answerer(site, who) == player]
    if asked or (prompt.mode, prompt.topic) != ("vote", Topic.SCENE):
        return asked
    # Sleepers, and the dead as a voice on the radio, have a say in a dilemma without being waited for.
    own = [character for character in site.present if character.player == player]
    if not own and not world.owned_by(player):
        own = [character for character in world.characters if character.player == player]
    return own[:1]


class _PromptVerb(Verb[Seat]):
    def __init__(self, name: VerbName, at_home: bool) -> None:
        self.name, self.at_home = name, at_home
        self.stages = ("day", "evening", "night") if at_home else ("night",)

    def site(self, world: World) -> Site:
        return Site(world, None if self.at_home else world.sortie)

    def prompt(self, world: World) -> Prompt | None:
        if self.at_home:
            return world.home.prompt
        return world.sortie.stack.prompt if world.sortie else None

    def speakers(self, world: World, seat: Seat) -> list[Character]:
        return speakers(self.site(world), seat.player) if self.prompt(world) else []

    def stamp(self, world: World) -> int:
        prompt = self.prompt(world)
        return prompt.id if prompt else NO_PROMPT


class AnswerPrompt(_PromptVerb):
    """At home the buttons are shared, so `n` is 0; on a sortie it is the answering character."""

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        prompt, speaking = self.prompt(world), self.speakers(world, subject)
        voices = [0] if self.at_home and speaking else [who.id for who in speaking]
        return [(option, n) for n in voices for option in prompt.options] if prompt else []

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        prompt = self.prompt(world)
        return prompt is not None and move.what in prompt.options

    def _speaker(self, world: World, seat: Seat, move: Move) -> Character | None:
        return next((who for who in self.speakers(world, seat) if self.at_home or who.id == move.n), None)

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        site, who = self.site(world), self._speaker(world, subject, move)
        if who is None:
            assert site.stack.prompt is not None
            return Refusal(Reason.NOT_ASKED, who=site.stack.prompt.asked[0])
        procedure, frame = stack.running(site)
        return procedure.refusal(site, frame, who, move.what)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        site, who = self.site(world), self._speaker(world, subject, move)
        assert who is not None and site.stack.prompt is not None
        answers = site.stack.prompt.answers
        if answers.get(who.id) != move.what:
            # A changed vote goes to the end, since the first to propose the winner carries it out.
            answers.pop(who.id, None)
            answers[who.id] = move.what
        if not stack.unanswered(site):
            stack.settle(site)


class Draft(_PromptVerb):
    """Sets one line of a trade or of a bag."""

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [(line, n) for line, most in self._lines(world, subject).items() for n in range(most + 1)]

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return 0 <= move.n <= self._lines(world, subject).get(move.what, -1)

    def _lines(self, world: World, seat: Seat) -> dict[str, int]:
        if not self.speakers(world, seat):
            return {}
        site = self.site(world)
        procedure, frame = stack.running(site)
        return procedure.drafts(site, frame)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        procedure, frame = stack.running(self.site(world))
        procedure.edit(frame, move.what, move.n)


class TakeLead(_PromptVerb):
    """Nobody has to wait for a companion who is not at the phone."""

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        prompt = self.prompt(world)
        if prompt is None or any(who.id not in prompt.answers for who in self.speakers(world, subject)):
            return []
        # Someone who has run cannot lead the search, but need not wait outside until the deadline.
        site = self.site(world)
        able = bearers(site) if stack.is_personal(prompt) or prompt.topic == Topic.HAUL else site.present
        return [("", who.id) for who in able if who.player == subject.player][:1]

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        site = self.site(world)
        prompt = site.stack.prompt
        assert prompt is not None
        if stack.is_personal(prompt):
            stack.settle(site)
        else:
            site.away.leader, prompt.asked = move.n, [move.n]


VERBS: tuple[Verb[Seat], ...] = (
    AnswerPrompt(VerbName.VOTE, at_home=True),
    AnswerPrompt(VerbName.ANSWER, at_home=False),
    Draft(VerbName.BARTER, at_home=True),
    Draft(VerbName.DRAFT, at_home=False),
    TakeLead(VerbName.LEAD, at_home=False),
)
