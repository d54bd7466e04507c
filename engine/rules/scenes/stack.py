"""Runs a stack of frames, and turns answers or their absence into decisions."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from engine.rules.scenes.common import casting, last_throw, turns
from engine.rules.scenes.common.procedure import Decision, Procedure
from engine.rules.scenes.fighting.fight import Fight
from engine.rules.scenes.fighting.tactics.procedure import TacticalFight
from engine.rules.scenes.loadout import Haul, Packing, bearers
from engine.rules.scenes.raid import Watch
from engine.rules.scenes.scene import Scene
from engine.rules.scenes.sortie import Route, Search
from engine.rules.scenes.trade import Trade
from engine.rules.state.character import Character
from engine.rules.state.events.sortie import ChoseOnSortie
from engine.rules.state.events.story import Chose, TieBreak
from engine.rules.state.frames import FightFrame, Frame, Prompt, SceneFrame, Topic
from engine.rules.state.site import Site

_PROCEDURES: dict[str, Procedure[Any]] = {
    "scene": Scene(),
    "fight": Fight(),
    "tactical": TacticalFight(),
    "trade": Trade(),
    "route": Route(),
    "pack": Packing(),
    "search": Search(),
    "haul": Haul(),
    "watch": Watch(),
}


def running(site: Site) -> tuple[Procedure[Any], Any]:
    frame = site.stack.frames[-1]
    tactical = isinstance(frame, FightFrame) and frame.tactics is not None
    return _PROCEDURES["tactical" if tactical else frame.kind], frame


def run(site: Site) -> None:
    """Runs until a question is worth waiting on, or nothing is left."""
    _advance(site)
    while (prompt := site.stack.prompt) and not unanswered(site):
        companions = _companions(site)
        able = [who for who in companions if who in site.present or prompt.topic == Topic.HAUL]
        if able and not is_personal(prompt):
            site.away.leader, prompt.asked = able[0].id, [able[0].id]
            turns.reserve(site)
        elif companions or prompt.answers:
            # Nobody has read what led to this question, so it stays in the story.
            since = site.stack.since
            _decide(site)
            site.stack.since = since
        else:
            return


def is_personal(prompt: Prompt) -> bool:
    """Fighting is each one's own business: a stance answers for the absent, and the lead cannot."""
    return prompt.mode in ("each", "first") or prompt.topic == Topic.REROLL


def _companions(site: Site) -> list[Character]:
    """The scavengers whose players are there to go on with the sortie."""
    return turns.attentive(site, bearers(site)) if site.sortie else []


def _here(site: Site) -> set[int]:
    return {seat.player for seat in site.world.seats if seat.presence == "here"}


def answerer(site: Site, who: Character) -> int | None:
    """The steward speaks for an ownerless character at home, but does not see a sortie."""
    return who.player if site.sortie else site.world.runner(who)


def _advance(site: Site) -> None:
    stack = site.stack
    while stack.frames and stack.prompt is None:
        if not site.present:
            # With nobody left standing, only those who ran can still carry something home.
            del stack.frames[1 if site.sortie and site.sortie.fled else 0 :]
            if not stack.frames:
                return
        procedure, frame = running(site)
        procedure.step(site, frame)


def unanswered(site: Site) -> list[Character]:
    """Who is asked, has not answered, and has a player who could."""
    world, prompt = site.world, site.stack.prompt
    if prompt is None or (prompt.mode == "first" and prompt.answers):
        return []
    able = _here(site)
    if prompt.mode == "vote":
        able.difference_update([world.runner(world.characters[who]) for who in prompt.answers])
    asked = (world.characters[who] for who in prompt.asked if who not in prompt.answers)
    if site.sortie:
        return turns.attentive(site, asked)
    return [who for who in asked if who.alive and casting.awake(site, who) and answerer(site, who) in able]


def settle(site: Site) -> None:
    """Closes the open prompt with the answers it has, and runs on to the next."""
    _decide(site)
    run(site)


def _decide(site: Site) -> None:
    stack = site.stack
    prompt = stack.prompt
    assert prompt is not None
    procedure, frame = running(site)
    stack.since = site.world.seq + 1
    asked = [site.world.characters[who] for who in prompt.asked]
    if prompt.mode == "first":
        asked.sort(key=lambda who: who.id not in prompt.answers)
    tie = None
    if prompt.mode == "vote" and prompt.answers:
        verdict, tie = _count_votes(site, prompt)
        decisions = [verdict]
    else:
        decisions = [_own(site, prompt, who) for who in (asked if prompt.mode == "each" else asked[:1])]
    stack.prompt = None
    for decision in decisions:
        site.tell(_chosen(site, frame, prompt, decision, tie))
        procedure.decide(site, frame, decision)
    _advance(site)


def _chosen(
    site: Site, frame: Frame, prompt: Prompt, decision: Decision, tie: TieBreak | None
) -> Chose | ChoseOnSortie:
    who, option, personal = decision
    kind: type[Chose | ChoseOnSortie] = ChoseOnSortie if site.sortie and personal else Chose
    event = kind(who=who.id, topic=prompt.topic, option=option, personal=personal)
    if isinstance(frame, SceneFrame):
        event.card, event.node = frame.card, frame.node
    if isinstance(event, Chose) and prompt.mode == "vote":
        event.votes, event.tie = list(prompt.answers.values()), tie
    return event


def finish(site: Site) -> None:
    """Time is up: the defaults play out whatever is left."""
    _advance(site)
    while site.stack.prompt:
        _decide(site)


def _valid(site: Site, who: Character, option: str) -> bool:
    procedure, frame = running(site)
    return procedure.refusal(site, frame, who, option) is None


def _own(site: Site, prompt: Prompt, who: Character) -> Decision:
    if who.id in prompt.answers and _valid(site, who, prompt.answers[who.id]):
        return Decision(who, prompt.answers[who.id], personal=True)
    procedure, frame = running(site)
    # Recorded, so that the next character's default does not pick the same weapon.
    prompt.answers[who.id] = procedure.default(site, frame, who, prompt)
    return Decision(who, prompt.answers[who.id], personal=False)


def leading(site: Site, prompt: Prompt) -> str:
    """The option that the vote would come to if it closed now."""
    return _count_votes(site, prompt)[0].option


def _count_votes(site: Site, prompt: Prompt) -> tuple[Decision, TieBreak | None]:
    """The steward's vote breaks a tie, else the safe option, else the earliest."""
    world = site.world
    # The stock may have changed since a vote was cast.
    votes = {
        who: option for who, option in prompt.answers.items() if _valid(site, world.characters[who], option)
    }
    first_asked = world.characters[prompt.asked[0]]
    if not votes:
        return Decision(first_asked, prompt.default, personal=False), None
    tally = Counter(votes.values())
    stewards = {
        option for who, option in votes.items() if world.runner(world.characters[who]) == world.steward
    }
    winner = max(tally, key=lambda option: (tally[option], option in stewards, option == prompt.default))
    thrown = winner != prompt.default and last_throw.is_open(site)
    if thrown and not last_throw.has_majority(site, votes, prompt.default):
        return Decision(first_asked, prompt.default, personal=False), "too_few"
    tie: TieBreak | None = None
    if list(tally.values()).count(tally[winner]) > 1:
        tie = "steward" if winner in stewards else "safe" if winner == prompt.default else "first"
    doer = proposer(site, [world.characters[who] for who, option in votes.items() if option == winner])
    return Decision(doer or first_asked, winner, personal=True), tie


def proposer(site: Site, backers: Iterable[Character]) -> Character | None:
    """Who acts for a vote: the one who is in the scene already, or else the first to back it."""
    frame, able = site.stack.frames[-1], [who for who in backers if who.at_home and casting.awake(site, who)]
    begun = isinstance(frame, SceneFrame) and not casting.open_vote(frame, site.world.content)
    actor = frame.actor if isinstance(frame, SceneFrame) and begun else None
    return min(able, key=lambda who: who.id != actor, default=None)
