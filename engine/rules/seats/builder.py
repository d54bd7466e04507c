"""Taking a seat: a ready-made character in one move, or one's own, edited as a draft and then confirmed."""

from collections.abc import Iterable
from copy import deepcopy

from engine.rules.dealing import decks
from engine.rules.seats import newcomers, sheets
from engine.rules.state.character import Seat, Sheet
from engine.rules.state.moves import PLAYING, Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.unannounced import announced
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

LONGEST_TEXT = {"name": 40, "calling": 30, "looks": 200, "outlook": 200, "story": 600}
MOST_PUT_ASIDE = 3


class Joining(Verb[Seat]):
    """Open to people who have no seat yet."""

    stages, standing = ("lobby", *PLAYING), True

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        return newcomers.door_closed(world, subject) or self.objection(world, subject, move)

    def objection(self, world: World, seat: Seat, move: Move) -> Refusal | None:
        return None


def draft_of(seat: Seat) -> Sheet:
    return seat.draft or seat.sheet or Sheet()


def _editable(seat: Seat) -> Sheet:
    seat.draft = seat.draft or deepcopy(draft_of(seat))
    return seat.draft


def _put_aside(world: World, seat: Seat, *replaced: Sheet | None) -> None:
    """Keeps what the player made by hand, so that it can be brought back."""
    for sheet in filter(None, replaced):
        untouched = sheets.from_preset(sheet.preset, world.content) if sheet.preset else Sheet()
        if sheet != untouched and sheet not in seat.put_aside:
            seat.put_aside = [*seat.put_aside, deepcopy(sheet)][-MOST_PUT_ASIDE:]


def _over_budget(world: World, seat: Seat, sheet: Sheet) -> Refusal | None:
    over = sheets.points(sheet, world.content) - sheets.allowance(world, seat)
    return Refusal(Reason.OVER_BUDGET, n=over) if over > 0 else None


def _skill_taken(world: World, seat: Seat, skill: str) -> Refusal | None:
    taken = skill and any(sheet.skill == skill for sheet in sheets.others(world, seat))
    return Refusal(Reason.SKILL_TAKEN, what=skill) if taken else None


class TakePreset(Joining):
    """With no `what`, any that is free; and nothing changes for a player who already has a character."""

    name = VerbName.PRESET

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [(name, 0) for name in ("", *world.content.presets)]

    def objection(self, world: World, seat: Seat, move: Move) -> Refusal | None:
        free = sheets.free_presets(world, seat)
        if not free or (move.what and move.what not in free):
            return Refusal(Reason.PRESET_TAKEN)
        return _over_budget(world, seat, sheets.from_preset(move.what, world.content)) if move.what else None

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        if move.what or not subject.sheet:
            free = sheets.free_presets(announced(world), subject)
            name = move.what or world.dice.pick(decks.unseen_first(world, free))
            _put_aside(world, subject, subject.sheet, subject.draft)
            subject.sheet, subject.draft = sheets.from_preset(name, world.content), None


class Knock(Joining):
    """Takes an empty seat, which marks the person as invited."""

    name = VerbName.KNOCK

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        return None if newcomers.orphan_for(world, subject) else super().refusal(world, subject, move)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        """Any joining move adds the seat."""


class StartOver(Joining):
    name = VerbName.BLANK

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        _put_aside(world, subject, draft_of(subject))
        subject.draft = Sheet()


class BringBack(Joining):
    """`n` is the place of a sheet among those put aside. It becomes the draft."""

    name = VerbName.BRING_BACK

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [("", n) for n in range(len(subject.put_aside))]

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        wanted = deepcopy(subject.put_aside[move.n])
        _put_aside(world, subject, subject.draft)
        subject.draft = wanted


class Adopt(Joining):
    """Takes over, at once, the character `n` that a forgotten player left."""

    name = VerbName.ADOPT

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        orphan = newcomers.orphan_for(world, subject)
        return [("", orphan.id)] if orphan else []

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        return Refusal(Reason.UNTIL_MORNING) if world.stage in ("night", "sleep") else None

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        world.characters[move.n].player = player
        world.orphans.remove(move.n)


class SetStat(Joining):
    name = VerbName.STAT

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [(stat, level) for stat, levels in sheets.STATS.items() for level in levels]

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        setattr(_editable(subject), move.what, move.n)


class SetTrait(Joining):
    """`n` is 1 to have the trait and 0 not to."""

    name = VerbName.TRAIT

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [(trait, wanted) for trait in world.content.traits for wanted in (0, 1)]

    def objection(self, world: World, seat: Seat, move: Move) -> Refusal | None:
        traits = world.content.traits
        kept = [trait for trait in draft_of(seat).traits if trait != move.what]
        family = traits[move.what].family
        if move.n and (
            kin := next((trait for trait in kept if family and traits[trait].family == family), None)
        ):
            return Refusal(Reason.SAME_FAMILY, what=kin)
        return Refusal(Reason.TOO_MANY_TRAITS) if move.n and len(kept) >= sheets.MOST_TRAITS else None

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        draft = _editable(subject)
        if move.n and move.what not in draft.traits:
            draft.traits.append(move.what)
        elif not move.n and move.what in draft.traits:
            draft.traits.remove(move.what)


class SetSkill(Joining):
    name = VerbName.SKILL

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [(skill, 0) for skill in (*world.content.skills, "")]

    def objection(self, world: World, seat: Seat, move: Move) -> Refusal | None:
        return _skill_taken(world, seat, move.what)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        _editable(subject).skill = move.what


class SetGender(Joining):
    name = VerbName.GENDER

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [("m", 0), ("f", 0)]

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        _editable(subject).gender = "f" if move.what == "f" else "m"


class SetCalling(Joining):
    name = VerbName.CALLING

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [(calling, 0) for calling in (*world.content.callings, "")]

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        draft = _editable(subject)
        draft.calling = move.what
        draft.notes.pop("calling", None)


class Write(Joining):
    """Typed text, as "field.text". It is never on a button, so it has no choices."""

    name = VerbName.WRITE

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return []

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return move.what.partition(".")[0] in LONGEST_TEXT

    def objection(self, world: World, seat: Seat, move: Move) -> Refusal | None:
        field, _, text = move.what.partition(".")
        if len(text) > LONGEST_TEXT[field]:
            return Refusal(Reason.TOO_LONG, n=LONGEST_TEXT[field])
        return None if text.strip() else Refusal(Reason.EMPTY_TEXT)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        field, _, text = move.what.partition(".")
        draft = _editable(subject)
        if field == "name":
            draft.name = text
        else:
            draft.notes[field] = text
        if field == "calling":
            draft.calling = ""


class Confirm(Joining):
    """The first to confirm gets the skill and the last points."""

    name = VerbName.CONFIRM

    def objection(self, world: World, seat: Seat, move: Move) -> Refusal | None:
        draft = draft_of(seat)
        if not draft.name and not draft.preset:
            return Refusal(Reason.NO_NAME)
        if len(draft.traits) < sheets.FEWEST_TRAITS:
            return Refusal(Reason.TOO_FEW_TRAITS)
        if draft.preset and any(sheet.preset == draft.preset for sheet in sheets.others(world, seat)):
            return Refusal(Reason.PRESET_TAKEN)
        return _skill_taken(world, seat, draft.skill) or _over_budget(world, seat, draft)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        subject.sheet, subject.draft = draft_of(subject), None


class SetPortrait(Verb[Seat]):
    """`what` is the key of a stored picture, or empty for the drawn one. It may change at any time.

    With no `who`, it is for the character being made, or else for the one in focus.
    """

    name, stages, standing = VerbName.PORTRAIT, ("lobby", *PLAYING), True

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return move.who is None or any(who.id == move.who for who in world.owned_by(subject.player))

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return []

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        for sheet in portrayed(announced(world), subject, move.who):
            sheet.notes["portrait"] = move.what


def portrayed(world: World, seat: Seat, who: int | None) -> list[Sheet]:
    """The sheets that a portrait goes to."""
    living = sorted(world.owned_by(seat.player), key=lambda one: (one.id != who, one.id != seat.focus))
    return [living[0].sheet] if living else list(filter(None, (seat.draft, seat.sheet)))


VERBS: tuple[Verb[Seat], ...] = (
    Knock(),
    TakePreset(),
    Adopt(),
    StartOver(),
    BringBack(),
    SetStat(),
    SetTrait(),
    SetSkill(),
    SetGender(),
    SetCalling(),
    Write(),
    Confirm(),
    SetPortrait(),
)
