"""The verbs with which players answer prompts and edit drafts, at home and on a sortie."""

from collections.abc import Iterable

from engine.rules.scenes import stack
from engine.rules.scenes.common import casting, turns
from engine.rules.scenes.loadout import bearers
from engine.rules.seats import presence
from engine.rules.state.character import Character, Seat
from engine.rules.state.frames import Prompt, Topic
from engine.rules.state.moves import Move, Option, Refusal, Verb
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
    if asked and prompt.mode == "vote":
        seat = world.seat(player)
        focus = presence.in_focus(world, seat) if seat else None
        return [focus] if focus and focus in _voters(site) else asked
    if asked or (prompt.mode, prompt.topic) != ("vote", Topic.SCENE):
        return asked
    # Sleepers, and the dead as a voice on the radio, have a say in a dilemma without being waited for.
    own = [character for character in site.present if character.player == player]
    if not own and not world.owned_by(player):
        own = [character for character in world.characters if character.player == player]
    return own[:1]


def _voters(site: Site) -> list[Character]:
    """Those through whom a player can vote. At night only the guards are up."""
    by_night = site.world.stage == "night"
    return [who for who in site.present if casting.awake(site, who) and (not by_night or who.role == "guard")]


def vote_of(site: Site, player: int | None) -> str | None:
    """What the player has answered at home, through whichever character."""
    world, prompt = site.world, site.stack.prompt
    given = prompt.answers.items() if prompt else ()
    return next((option for who, option in given if world.runner(world.characters[who]) == player), None)


def options(site: Site, known: Site, who: Character | None) -> list[Option]:
    """The open prompt's answers for one character, or with None, for the house's shared buttons.

    Their stakes are worked out on `known`, the site as the reader sees it, so that they tell no secret.
    """
    prompt = site.stack.prompt
    assert prompt is not None
    (procedure, frame), found = stack.running(site), []
    voting = prompt.mode == "vote"
    asked = [site.world.characters[one] for one in ([who.id] if who else prompt.asked)]
    for option in prompt.options:
        refusals = (procedure.refusal(site, frame, one, option) for one in asked)
        refusal = next(refusals)
        if refusal and not all(refusals):
            refusal = None
        hidden = (Reason.UNKNOWN,) if voting else (Reason.UNKNOWN, Reason.NOT_THEIRS_TO_RISK)
        if refusal and refusal.reason in hidden:
            continue
        choosers = [known.world.characters[one.id] for one in asked]
        stakes = procedure.stakes(
            known,
            known.stack.frames[-1],
            _doers(known, option, choosers, who) if voting else choosers,
            option,
        )
        move = Move(VerbName.ANSWER, option, asked[0].id) if site.sortie else Move(VerbName.VOTE, option)
        found.append(Option(move._replace(stamp=prompt.id), refusal, stakes))
    return found


def _doers(site: Site, option: str, asked: list[Character], voter: Character | None) -> list[Character]:
    """Who might carry the option out if it won: with this `voter` behind it, or with anybody."""
    world, prompt = site.world, site.stack.prompt
    assert prompt is not None
    backers = [world.characters[who] for who, answer in prompt.answers.items() if answer == option]
    joining = asked if voter else _voters(site)
    doers = [stack.proposer(site, [*backers, who]) for who in joining]
    if voter:
        # Whoever is in the scene already takes the deed over by voting alike.
        undecided = (who for who in _voters(site) if who.id not in prompt.answers)
        doers.append(stack.proposer(site, [*backers, *asked, *undecided]))
    return list({who.id: who for who in doers if who}.values()) or [world.characters[prompt.asked[0]]]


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
            own = (other for other in answers if world.runner(world.characters[other]) == player)
            for earlier in list(own) if self.at_home else [who.id]:
                answers.pop(earlier, None)
            answers[who.id] = move.what
        if site.sortie:
            turns.rejoin(site, player)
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
    """Nobody has to wait for a companion who is not at the phone, now or at the later steps."""

    def is_current(self, world: World, stamp: int) -> bool:
        """The screen of one who waits is not redrawn at every step."""
        return world.sortie is not None and world.sortie.turns.opened < stamp <= self.stamp(world)

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        prompt = self.prompt(world)
        if prompt is None or any(who.id not in prompt.answers for who in self.speakers(world, subject)):
            return []
        site = self.site(world)
        own = [who for who in bearers(site) if who.player == subject.player]
        own.sort(key=lambda who: (who not in site.present, who.id != subject.focus))
        return [("", who.id) for who in own[:1]]

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        return None if self.choices(world, subject) else Refusal(Reason.STALE)

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return any(who.id == move.n and who.player == subject.player for who in bearers(self.site(world)))

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        site, taker = self.site(world), world.characters[move.n]
        prompt = site.stack.prompt
        assert prompt is not None
        turns.rejoin(site, player)
        turns.pass_over(site, stack.unanswered(site))
        if takes_over(site, taker):
            site.away.leader, prompt.asked = taker.id, [taker.id]
            turns.reserve(site)
        else:
            stack.settle(site)


def takes_over(site: Site, who: Character) -> bool:
    """Whether one who will not wait answers the open prompt. If not, the defaults answer for the silent."""
    prompt = site.stack.prompt
    assert prompt is not None
    return not stack.is_personal(prompt) and (who in site.present or prompt.topic == Topic.HAUL)


class Rejoin(Verb[Seat]):
    """For a scavenger who was not waited for."""

    name, stages = VerbName.REJOIN, ("night",)

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        silent = world.sortie.turns.silent if world.sortie else []
        return [("", 0)] if any(world.characters[who].player == subject.player for who in silent) else []

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return world.sortie is not None and not move.what

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        turns.rejoin(Site(world, world.sortie), player)


VERBS: tuple[Verb[Seat], ...] = (
    AnswerPrompt(VerbName.VOTE, at_home=True),
    AnswerPrompt(VerbName.ANSWER, at_home=False),
    Draft(VerbName.BARTER, at_home=True),
    Draft(VerbName.DRAFT, at_home=False),
    TakeLead(VerbName.LEAD, at_home=False),
    Rejoin(),
)
