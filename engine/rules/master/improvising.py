"""A master's own scene: reading it from one message, and dealing it to the house or to one character."""

import re
from copy import deepcopy

from engine.content.cards import START
from engine.content.script import BUTTON, PARAGRAPH
from engine.rules.master import drafts, journal, outcomes, swaps
from engine.rules.master.drafts import LINE, MAIN, SCENE
from engine.rules.master.journal import refused
from engine.rules.private import scenes
from engine.rules.scenes import stack
from engine.rules.scenes.common import turns
from engine.rules.state import improvised
from engine.rules.state.character import Character
from engine.rules.state.frames import SceneFrame
from engine.rules.state.improvised import FAILED, LABEL, OPTIONS
from engine.rules.state.master import DeskCheck, DeskDraft, DeskMove, Improvised, MasterReason, Venue
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.private import DealtScene
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.typed import Typed, length
from engine.rules.state.world import World

MOST_SCENES, MOST_LINES = 30, 8
# Numbers are tried first, since a dash also begins a line of dialogue.
_BULLETS = (re.compile(r"[1-9](?:[.)]\s*|\s+)"), re.compile(r"[-–—•*]\s*"))
_THEN = re.compile("=>?|->|→")


def write(world: World, move: DeskMove) -> None:
    """The whole scene. Rolls and effects stay in their places, and so do an unchanged option's words.

    A text that keeps neither the story nor any label is another scene, and starts without them.
    """
    assert move.typed is not None
    parts, old = _read(move.typed.text), drafts.of(world, SCENE).texts
    draft = drafts.edit(world, SCENE)
    headings = (MAIN, *(option + LABEL for option in OPTIONS))
    if not any(part in old and old[part].text == parts.get(part) for part in headings):
        draft.checks.clear()
        draft.outcomes.clear()
    draft.texts = {part: Typed(text, move.typed.author) for part, text in parts.items()}
    for option in OPTIONS:
        label = draft.texts.get(option + LABEL)
        if label is None:
            draft.checks.pop(option, None)
        elif option + FAILED in parts:
            draft.checks.setdefault(option, DeskCheck())
        for way in (option, option + FAILED):
            if label is None:
                draft.outcomes.pop(way, None)
            elif way in old and label == old.get(option + LABEL):
                draft.texts.setdefault(way, old[way])


def _read(message: str) -> dict[str, str]:
    """The story, and then a line for each option: «1. label = what comes of it = if its roll fails»."""
    lines = [line for line in message.splitlines() if line]
    listed: list[str] = []
    for bullet in _BULLETS:
        while lines and (mark := bullet.match(lines[-1])):
            listed.insert(0, lines.pop()[mark.end() :])
            if mark[0].startswith("1"):
                break
        if listed:
            break
    if not (lines and 2 <= len(listed) <= len(OPTIONS)):
        raise refused(MasterReason.SCENE_SHAPE, len(listed))
    parts = {MAIN: "\n".join(lines)}
    if length(parts[MAIN]) > PARAGRAPH or len(lines) > MOST_LINES:
        raise refused(MasterReason.SCENE_STORY, PARAGRAPH)
    for number, (option, line) in enumerate(zip(OPTIONS, listed, strict=False), 1):
        label, *ends = (part.strip() for part in _THEN.split(line, maxsplit=2))
        if not 0 < length(label) <= BUTTON:
            raise Refused(Refusal(MasterReason.SCENE_LABEL, what=str(number), n=BUTTON))
        if any(length(end) > LINE for end in ends):
            raise Refused(Refusal(MasterReason.SCENE_OUTCOME, what=str(number), n=LINE))
        parts[option + LABEL] = label
        parts |= {way: end for way, end in zip((option, option + FAILED), ends, strict=False) if end}
    return parts


def own_scenes(world: World) -> dict[str, Improvised]:
    """Those that the seated master has dealt."""
    master = world.master
    return {name: one for name, one in master.scenes.items() if one.draft.texts[MAIN].author == master.player}


def reuse(world: World, move: DeskMove) -> None:
    """`what` is a scene that was dealt. It becomes the draft again, to be changed, dealt or saved."""
    scene = own_scenes(world).get(move.what)
    if scene is None:
        raise refused(Reason.UNKNOWN)
    world.master.drafts[SCENE] = deepcopy(scene.draft)
    draft = drafts.edit(world, SCENE)
    if draft.who is not None and not world.characters[draft.who].alive:
        draft.who = None


def venue_of(world: World, draft: DeskDraft) -> Venue:
    if draft.who is None:
        return "house"
    return "sortie" if outcomes.site_of(world, draft.who).sortie else "private"


def obstacle(world: World, draft: DeskDraft) -> Refusal | None:
    """Why it cannot be dealt now."""
    if len(world.master.scenes) >= MOST_SCENES:
        return Refusal(MasterReason.SCENES_ENOUGH, n=MOST_SCENES)
    if draft.who is None:
        reason = swaps.door_closed(world) or (None if _awake(world) else MasterReason.NOBODY_TO_ASK)
        return Refusal(reason) if reason else None
    who, site = world.characters[draft.who], outcomes.site_of(world, draft.who)
    if who not in site.present or stack.answerer(site, who) not in [seat.player for seat in world.active]:
        return Refusal(MasterReason.NOBODY_TO_ASK)
    if site.sortie and not any(frame.kind == "search" for frame in site.stack.frames):
        return Refusal(MasterReason.PARTY_LEAVING)
    return None


def _awake(world: World) -> list[Character]:
    return [who for who in world.household if not who.asleep]


def deal(world: World, draft: DeskDraft) -> None:
    journal.check_awake(world)
    if not improvised.options_of(draft):
        raise refused(MasterReason.DESK_EMPTY)
    if refusal := obstacle(world, draft):
        raise Refused(refusal)
    master, venue, site = world.master, venue_of(world, draft), outcomes.site_of(world, draft.who)
    name = f"{improvised.PREFIX}{len(master.scenes) + 1}"
    to = tuple(site.sortie.party) if site.sortie else None if draft.who is None else (draft.who,)
    event = journal.intervene(world, "improvised", to=to, card=name, who=draft.who, away=bool(site.sortie))
    master.scenes[name] = Improvised(draft, venue)
    journal.build_on_slips(world)
    world.shelter.content = improvised.with_scenes(world.content, master.scenes, [name])
    frame = SceneFrame(name, START, _awake(world)[0].id if draft.who is None else draft.who)
    if venue == "private":
        event.scene = world.private.stamp()
        scenes.hand_out(world, DealtScene(event.scene, event.scene, world.day, frame))
    elif venue == "sortie":
        _on_the_way(site, frame)
    else:
        swaps.put_to_the_house(world, frame)


def _on_the_way(site: Site, frame: SceneFrame) -> None:
    """It is the party's next step, once whatever they are in the middle of is over."""
    frames = site.stack.frames
    place = 1 + next(n for n, each in enumerate(frames) if each.kind == "search")
    frames.insert(place, frame)
    if frames[-1] is frame:
        site.stack.prompt, site.away.leader = None, frame.actor
        turns.reserve(site)
