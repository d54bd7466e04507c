"""The master's word on a claim: what comes of it, which of the card's options it amounts to, or no."""

from engine.rules.master import claims, drafts, journal, outcomes
from engine.rules.master.drafts import MAIN, RULING
from engine.rules.master.journal import refused
from engine.rules.private import scenes
from engine.rules.scenes import answers
from engine.rules.scenes.common import turns
from engine.rules.state.character import Seat
from engine.rules.state.events import Change
from engine.rules.state.events.master import Intervened, MasterDeed, OptionKey
from engine.rules.state.frames import SceneFrame, Topic
from engine.rules.state.master import Claim, DeskDraft, DeskMove, MasterReason, Outcome
from engine.rules.state.moves import Move, Option, Refused, Verb
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World


def taken_up(world: World) -> Claim | None:
    """The one that the draft is about, if it still waits."""
    wanted = drafts.of(world, RULING).marks.get("claim")
    return next((claim for claim in world.master.claims if str(claim.id) == wanted), None)


def take_up(world: World, move: DeskMove) -> None:
    """`n` is the claim. What was begun for another is not carried over."""
    journal.check_awake(world)
    if not any(claim.id == move.n for claim in world.master.claims):
        raise refused(MasterReason.CLAIM_GONE)
    if drafts.of(world, RULING).marks.get("claim") != str(move.n):
        world.master.drafts.pop(RULING, None)
        drafts.edit(world, RULING).marks["claim"] = str(move.n)


def _claim(world: World, wanted: int | None = None) -> Claim:
    journal.check_awake(world)
    claim = taken_up(world)
    if claim is None or wanted not in (None, claim.id):
        raise refused(MasterReason.CLAIM_GONE)
    return claim


def _answer(world: World, claim: Claim, deed: MasterDeed) -> Intervened:
    words = drafts.of(world, RULING).texts.get(MAIN)
    event = journal.intervene(world, deed, words, **claims.about(world, claim))
    world.master.claims.remove(claim)
    journal.build_on_slips(world)
    return event


def ways(draft: DeskDraft) -> tuple[str, ...]:
    return ("result", "failure") if MAIN in draft.checks else ("result",)


def is_ready(draft: DeskDraft) -> bool:
    said = any(part in draft.texts for part in (MAIN, "result"))
    return said or MAIN in draft.checks or bool(draft.outcomes.get("result"))


def changes_of(world: World, claim: Claim, draft: DeskDraft, way: str) -> list[Change]:
    outcome = draft.outcomes.get(way, Outcome())
    return outcomes.changes_of(claims.site_of(world, claim), outcome, world.characters[claim.who])


def rule(world: World, draft: DeskDraft) -> None:
    """The question stays open, unless the draft is marked to end it and no roll fails."""
    claim = _claim(world)
    if not is_ready(draft):
        raise refused(MasterReason.DESK_EMPTY)
    site, check = claims.site_of(world, claim), draft.checks.get(MAIN)
    for way in ways(draft):
        outcomes.check_party(site, changes_of(world, claim, draft, way))
    event = _answer(world, claim, "ruled")
    event.target = check.target if check and check.kind != "persuade" else None
    passed = check is None or outcomes.passes(world, check, world.characters[claim.who])
    way = "result" if passed else "failure"
    event.sequel, changes = draft.texts.get(way), changes_of(world, claim, draft, way)
    # The house sees what has become of its stock and its other people, though not why.
    seen = [change for change in changes if claim.venue == "private" and change.who != claim.who]
    outcomes.apply(site, [change for change in changes if change not in seen])
    if seen:
        journal.tell(world, "traced")
        outcomes.apply(site, seen)
    if claim.idea and passed and draft.marks.get("ends"):
        event.ended = True
        _end_scene(site, claim)


def _end_scene(site: Site, claim: Claim) -> None:
    world = site.world
    if scene := claims.scene_of(world, claim):
        scenes.break_off(world, scene)
        return
    site.stack.prompt = None
    site.stack.frames.pop()
    if site.sortie:
        turns.take(site, world.characters[claim.who])


def _answering(world: World, claim: Claim) -> tuple[Verb[Seat], Seat]:
    seat = world.seat(claim.idea.author if claim.idea else None)
    assert seat is not None, "an idea lapses once its author is not asked"
    if claim.venue == "private":
        return scenes.AnswerInPrivate(), seat
    at_home = claim.venue == "house"
    return answers.AnswerPrompt(VerbName.VOTE if at_home else VerbName.ANSWER, at_home), seat


def frame_of(world: World, claim: Claim) -> SceneFrame:
    """The scene that an idea was put forward in."""
    scene = claims.scene_of(world, claim)
    frame = scene.frame if scene else claims.site_of(world, claim).stack.frames[-1]
    assert isinstance(frame, SceneFrame)
    return frame


def options(world: World, claim: Claim) -> dict[OptionKey, Option]:
    """What the author of an idea could choose instead."""
    if claim.idea is None or world.stage == "sleep":
        return {}
    site, frame, (verb, seat) = claims.site_of(world, claim), frame_of(world, claim), _answering(world, claim)
    if scene := claims.scene_of(world, claim):
        moves = (Move(verb.name, what, n) for what, n in verb.choices(world, seat) if n == scene.turn)
        topic, found = Topic.SCENE, verb.options(world, seat, moves)
    else:
        assert site.stack.prompt is not None
        topic, found = site.stack.prompt.topic, answers.options(site, site, world.characters[claim.who])
    return {OptionKey(topic, frame.card, frame.node, one.move.what): one for one in found if not one.refusal}


def point(world: World, move: DeskMove) -> None:
    """`what` is an option, which becomes the player's answer, and `n` the claim."""
    claim = _claim(world, move.n)
    found = [(key, one) for key, one in options(world, claim).items() if key.name == move.what]
    if not found:
        raise refused(MasterReason.DESK_STALE)
    (key, option), (verb, seat) = found[0], _answering(world, claim)
    if refusal := verb.refusal(world, seat, option.move):
        raise Refused(refusal)
    _answer(world, claim, "advised" if option.stakes.grave else "pointed").option = key
    del world.master.drafts[RULING]
    if not option.stakes.grave:
        verb.apply(world, seat, option.move, seat.player)


def decline(world: World, move: DeskMove) -> None:
    """`n` is the claim."""
    _answer(world, _claim(world, move.n), "declined")
    del world.master.drafts[RULING]
