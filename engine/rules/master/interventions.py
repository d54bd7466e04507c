"""Sending a draft: a story, a resident's words, a gift or a loss, a roll."""

from engine.rules.master import journal, outcomes
from engine.rules.master.drafts import MAIN
from engine.rules.master.journal import refused
from engine.rules.state.character import Character
from engine.rules.state.events import Change
from engine.rules.state.frames import SceneFrame
from engine.rules.state.master import DeskCheck, DeskDraft, MasterReason, Outcome
from engine.rules.state.site import Site
from engine.rules.state.typed import Typed
from engine.rules.state.world import World

BY_NAME = "-"


def subject(world: World, draft: DeskDraft) -> Character | None:
    who = None if draft.who is None else world.characters[draft.who]
    if who and not who.alive:
        raise refused(MasterReason.DESK_STALE)
    return who


def story_of(draft: DeskDraft) -> Typed:
    words = draft.texts.get(MAIN)
    if words is None or not (words.text or words.picture):
        raise refused(MasterReason.DESK_EMPTY)
    return words


def _party(site: Site) -> tuple[int, ...] | None:
    return tuple(site.sortie.party) if site.sortie else None


def narrate(world: World, draft: DeskDraft) -> None:
    journal.check_awake(world, lobby_too=True)
    who = subject(world, draft)
    to = (who.id,) if who else None
    journal.keep_slip(world, journal.intervene(world, "narrated", story_of(draft), to, who=draft.who))


def speakers(world: World) -> list[str]:
    """Those met tonight and whoever is at the door, by card; then the lodgers that no player has, by id."""
    content, sortie = world.content, world.sortie
    frames = [*(sortie.stack.frames if sortie else ()), *world.home.frames]
    cards = [
        *(frame.card for frame in frames if isinstance(frame, SceneFrame)),
        *(sortie.met if sortie else ()),
    ]
    people = (card for card in cards if card in content.residents or card in content.guests)
    return [*dict.fromkeys(people), *(str(who.id) for who in world.household if who.player is None)]


def speaker_of(world: World, draft: DeskDraft) -> str:
    """By default the first who is there, or else somebody whom the master names."""
    able = [*speakers(world), BY_NAME]
    return chosen if (chosen := draft.marks.get("speaker")) in able else able[0]


def listeners(world: World, draft: DeskDraft) -> tuple[int, ...] | None:
    """A resident of tonight's place is heard by the party, and so is whoever speaks to a scavenger."""
    if world.sortie and speaker_of(world, draft) in world.content.residents:
        return tuple(world.sortie.party)
    return None if draft.who is None else _party(outcomes.site_of(world, draft.who)) or (draft.who,)


def speak(world: World, draft: DeskDraft) -> None:
    journal.check_awake(world)
    subject(world, draft)
    name, to = speaker_of(world, draft), listeners(world, draft)
    if draft.marks.get("speaker", name) != name or (name == BY_NAME and "name" not in draft.texts):
        raise refused(MasterReason.DESK_NO_SPEAKER)
    speaker = draft.texts["name"] if name == BY_NAME else int(name) if name.isdigit() else None
    event = journal.intervene(world, "spoke", story_of(draft), to, speaker=speaker)
    event.card = name if speaker is None else ""
    event.away = to is not None and outcomes.site_of(world, to[0]).sortie is not None
    event.who = to[0] if to and not event.away else None
    journal.keep_slip(world, event)


def gift_of(world: World, draft: DeskDraft) -> list[Change]:
    who = None if draft.who is None else world.characters[draft.who]
    return outcomes.changes_of(outcomes.site_of(world, draft.who), draft.outcomes.get(MAIN, Outcome()), who)


def give(world: World, draft: DeskDraft) -> None:
    journal.check_awake(world)
    subject(world, draft)
    site, changes = outcomes.site_of(world, draft.who), gift_of(world, draft)
    if not changes:
        raise refused(MasterReason.DESK_NO_EFFECT)
    outcomes.check_party(site, changes)
    words = draft.texts.get(MAIN)
    event = journal.intervene(world, "gave", words, _party(site), who=draft.who, away=bool(site.sortie))
    outcomes.apply(site, changes)
    journal.keep_slip(world, event)


def roll(world: World, draft: DeskDraft) -> None:
    """With nobody named, everybody at home rolls. A secret roll has no effects, which would give it away."""
    journal.check_awake(world)
    who, site = subject(world, draft), outcomes.site_of(world, draft.who)
    check, secret = draft.checks.get(MAIN, DeskCheck()), bool(draft.marks.get("secret"))
    rollers, stakes = [who] if who else site.present, {} if secret else draft.outcomes
    if not rollers:
        raise refused(MasterReason.DESK_NO_EFFECT)
    for outcome in stakes.values():
        outcomes.check_party(site, outcomes.changes_of(site, outcome, who))
    event = journal.intervene(world, "rolled", draft.texts.get(MAIN), () if secret else _party(site))
    event.who, event.away = draft.who, bool(site.sortie)
    event.target = None if check.kind == "persuade" else check.target
    for roller in rollers:
        outcome = stakes.get("success" if outcomes.passes(world, check, roller) else "failure", Outcome())
        outcomes.apply(site, outcomes.changes_of(site, outcome, roller))
    journal.keep_slip(world, event)
