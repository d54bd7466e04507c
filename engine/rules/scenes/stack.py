"""Runs a stack of frames, and turns answers or their absence into decisions."""

from collections import Counter
from typing import Any

from engine.rules.scenes.fight import Fight
from engine.rules.scenes.loadout import Haul, Pack, bearers
from engine.rules.scenes.procedure import Decision, Procedure
from engine.rules.scenes.raid import Watch
from engine.rules.scenes.scene import Scene
from engine.rules.scenes.sortie import Route, Search
from engine.rules.scenes.trade import Trade
from engine.rules.state.character import Character
from engine.rules.state.frames import Prompt, SceneFrame
from engine.rules.state.site import Ground

_PROCEDURES: dict[str, Procedure[Any]] = {
    "scene": Scene(),
    "fight": Fight(),
    "trade": Trade(),
    "route": Route(),
    "pack": Pack(),
    "search": Search(),
    "haul": Haul(),
    "watch": Watch(),
}


def running(ground: Ground) -> tuple[Procedure[Any], Any]:
    frame = ground.stack.frames[-1]
    return _PROCEDURES[frame.kind], frame


def run(ground: Ground) -> None:
    """Runs until a question is worth waiting on, or nothing is left."""
    _advance(ground)
    while (prompt := ground.stack.prompt) and not unanswered(ground):
        companions = _companions(ground)
        able = [who for who in companions if who in ground.present or prompt.topic == "haul"]
        if able and not is_personal(prompt):
            ground.away.leader, prompt.asked = able[0].id, [able[0].id]
        elif companions or prompt.answers:
            # Nobody has read what led to this question, so it stays in the story.
            since = ground.stack.since
            _decide(ground)
            ground.stack.since = since
        else:
            return


def is_personal(prompt: Prompt) -> bool:
    """Fighting is each one's own business: a stance answers for the absent, and the lead cannot."""
    return prompt.mode == "each" or prompt.topic == "reroll"


def _companions(ground: Ground) -> list[Character]:
    """The scavengers whose players are there to go on with the sortie."""
    here = _here(ground)
    return [who for who in bearers(ground) if who.player in here] if ground.sortie else []


def _here(ground: Ground) -> set[int]:
    return {seat.player for seat in ground.world.seats if seat.presence == "here"}


def answerer(ground: Ground, who: Character) -> int | None:
    """The steward speaks for an ownerless character at home, but does not see a sortie."""
    return who.player if ground.sortie else ground.world.runner(who)


def _advance(ground: Ground) -> None:
    stack = ground.stack
    while stack.frames and stack.prompt is None:
        if not ground.present:
            # With nobody left standing, only those who ran can still carry something home.
            del stack.frames[1 if ground.sortie and ground.sortie.fled else 0 :]
            if not stack.frames:
                return
        procedure, frame = running(ground)
        procedure.step(ground, frame)


def unanswered(ground: Ground) -> list[Character]:
    """Who is asked, has not answered, and has a player who could."""
    world, prompt = ground.world, ground.stack.prompt
    if prompt is None:
        return []
    able = _here(ground)
    if prompt.mode == "vote":
        able.difference_update([world.runner(world.characters[who]) for who in prompt.answers])
    asked = (world.characters[who] for who in prompt.asked if who not in prompt.answers)
    awake = (who for who in asked if who.alive and (ground.sortie or not who.asleep))
    return [who for who in awake if answerer(ground, who) in able]


def settle(ground: Ground) -> None:
    """Closes the open prompt with the answers it has, and runs on to the next."""
    _decide(ground)
    run(ground)


def _decide(ground: Ground) -> None:
    stack = ground.stack
    prompt = stack.prompt
    assert prompt is not None
    procedure, frame = running(ground)
    stack.since = ground.world.seq + 1
    asked = [ground.world.characters[who] for who in prompt.asked]
    if prompt.mode == "vote" and prompt.answers:
        decisions = [_count_votes(ground, prompt)]
    else:
        decisions = [_own(ground, prompt, who) for who in (asked if prompt.mode == "each" else asked[:1])]
    stack.prompt = None
    where = {"card": frame.card, "node": frame.node} if isinstance(frame, SceneFrame) else {}
    for decision in decisions:
        kind = "sortie_choice" if ground.sortie and decision.personal else "choice"
        event = ground.tell(kind, decision.who.id, topic=prompt.topic, option=decision.option, **where)
        event.data["personal"] = decision.personal
        if prompt.mode == "vote":
            event.data["votes"] = list(prompt.answers.values())
        procedure.decide(ground, frame, decision)
    _advance(ground)


def finish(ground: Ground) -> None:
    """Time is up: the defaults play out whatever is left."""
    _advance(ground)
    while ground.stack.prompt:
        _decide(ground)


def _valid(ground: Ground, who: Character, option: str) -> bool:
    procedure, frame = running(ground)
    return procedure.refusal(ground, frame, who, option) is None


def _own(ground: Ground, prompt: Prompt, who: Character) -> Decision:
    if who.id in prompt.answers and _valid(ground, who, prompt.answers[who.id]):
        return Decision(who, prompt.answers[who.id], personal=True)
    procedure, frame = running(ground)
    # Recorded, so that the next character's default does not pick the same weapon.
    prompt.answers[who.id] = procedure.default(ground, frame, who, prompt)
    return Decision(who, prompt.answers[who.id], personal=False)


def _count_votes(ground: Ground, prompt: Prompt) -> Decision:
    """The steward's vote breaks a tie, else the safe option, else the earliest."""
    world = ground.world
    # The stock may have changed since a vote was cast.
    votes = {
        who: option for who, option in prompt.answers.items() if _valid(ground, world.characters[who], option)
    }
    first_asked = world.characters[prompt.asked[0]]
    if not votes:
        return Decision(first_asked, prompt.default, personal=False)
    tally = Counter(votes.values())
    stewards = {
        option for who, option in votes.items() if world.runner(world.characters[who]) == world.steward
    }
    winner = max(tally, key=lambda option: (tally[option], option in stewards, option == prompt.default))
    backers = (world.characters[who] for who, option in votes.items() if option == winner)
    doer = next((who for who in backers if who.at_home and not who.asleep), first_asked)
    return Decision(doer, winner, personal=True)
