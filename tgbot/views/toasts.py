"""What a tap is confirmed with."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile
from textwrap import shorten

from engine.rules.household import shares
from engine.rules.household.risk import frail
from engine.rules.phases import roster
from engine.rules.scenes import answers
from engine.rules.state.character import WORST, Character
from engine.rules.state.events import Event
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import ROUNDS
from tgbot.views.boards import plans
from tgbot.views.boards.warnings import secret_warning, short_name
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer
from tgbot.views.menus.shares import share_name
from tgbot.views.questions import prompts

_LONGEST = 190
# The characters whose whole day fits a toast.
_TOLD_IN_FULL = 2


def confirmation(viewer: Viewer, move: Move, events: Iterable[Event] = ()) -> str:
    """`viewer` sees the campaign after the move. Where the screen itself answers, there is no text."""
    key, world = f"toast-{move.verb}", viewer.world
    if key not in viewer.texts:
        return ""
    who = viewer.character(move.who)
    named = viewer.who(move.n if move.verb in (VerbName.SHARE, VerbName.FOCUS) else who.id if who else None)
    if move.verb == VerbName.ORDER and who:
        return _order(viewer, move, who)
    if move.verb == VerbName.VOTE:
        prompt = world.home.prompt
        still_open = prompt is not None and prompt.id == move.stamp
        return (
            viewer.texts.plain(key, label=prompts.option_label(viewer.texts, Site(world), move.what))
            if still_open
            else viewer.texts.plain(f"{key}.decided")
        )
    if move.verb in (VerbName.READY, VerbName.ACCEPT):
        unvoted, waiting = int(_has_not_voted(viewer)), len(viewer.rules.awaited)
        held = not waiting and world.master.held == world.turn
        return _filled(
            lambda more: viewer.texts.plain(key, unvoted=unvoted, waiting=waiting, more=more),
            [
                *_notes(viewer, _own(viewer), move.verb == VerbName.ACCEPT),
                viewer.texts.plain("master-held") if held else "",
            ],
        )
    if move.verb == VerbName.SHARE:
        need, _, asked = move.what.partition(".")
        given = shares.proposal(world)[move.n, need]
        if given != asked and (votes := shares.votes_for(world, world.characters[move.n], move.what)):
            return viewer.texts.plain(f"{key}.backed", n=votes, of=shares.majority(world), **named)
        if asked == shares.NONE != given:
            return viewer.texts.plain(f"{key}.vote", **named)
        share = share_name(viewer.texts, need, given).lower()
        return _filled(
            lambda more: viewer.texts.plain(key, share=share, more=more, **named), [secret_warning(viewer)]
        )
    if move.verb == VerbName.WEAPON:
        return viewer.texts.plain(key, weapon=viewer.texts.plain(f"weapon-{move.what}").lower(), **named)
    dropped = any(event.kind == "errand_dropped" for event in events)

    def said(more: str = "") -> str:
        text = viewer.texts.plain(key, what=move.what, n=move.n, more=more, **named)
        return f"{viewer.texts.plain('toast-errand-dropped')} {text}" if dropped else text

    tiring = move.n if move.verb == VerbName.ERRAND else move.what in ("guard", "sortie")
    spent = viewer.texts.plain("toast-spent") if who and tiring and who.states["fatigue"] == WORST - 1 else ""
    if move.verb == VerbName.ERRAND:
        return _filled(said, [spent])
    if move.verb != VerbName.ROLE:
        return said()
    # One character's place moves those of the others, wherever the player has not chosen them.
    moved = [one for one in _own(viewer) if one is not who and not one.plan.role]
    moved.sort(key=lambda one: viewer.rules.roles.get(one.id) != "guard")
    # A volunteer relieves the guard whom the bot had put down, and may have meant to join them.
    sole = move.what == "guard" and Counter(viewer.rules.roles.values())["guard"] == 1 < len(world.household)
    return _filled(
        said, [*_notes(viewer, moved), spent, viewer.texts.plain("toast-sole-guard") if sole else ""]
    )


def must_be_read(viewer: Viewer, move: Move) -> bool:
    """Whether «Ready» may have passed over a sortie that was asked for and never confirmed."""
    return move.verb == VerbName.READY and any(_kept_home(viewer, who) for who in _own(viewer))


def _kept_home(viewer: Viewer, who: Character) -> bool:
    return viewer.world.stage == "evening" and frail(who) and not (who.plan.role or who.errand_days)


def _own(viewer: Viewer) -> list[Character]:
    own = [who for who in viewer.world.run_by(viewer.player or 0) if who.at_home]
    return sorted(own, key=lambda who: not _kept_home(viewer, who))


def _notes(viewer: Viewer, people: list[Character], all_day: bool = False) -> list[str]:
    """The end of a toast may be cut off, so a warning goes ahead of the plans that the board shows too."""
    told = list(_plans(viewer, people, all_day))
    urgent = len(list(takewhile(partial(_kept_home, viewer), people)))
    return [*told[:urgent], secret_warning(viewer), *told[urgent:]]


def _plans(viewer: Viewer, people: list[Character], all_day: bool = False) -> Iterable[str]:
    """What each will really do if nothing more is tapped."""
    world, texts = viewer.world, viewer.texts
    for who in people:
        if world.stage == "day":
            steps = plans.day_of(
                viewer, who, ROUNDS if all_day and len(people) <= _TOLD_IN_FULL else world.round
            )
            plan = steps.replace("(", "").replace(")", "").lower()
        elif world.stage == "evening":
            role = viewer.rules.roles.get(who.id)
            plan = texts.plain(f"role-{role}" if role else "plan-errand")
            plan = texts.plain("toast-plan.home", plan=plan) if _kept_home(viewer, who) else plan
        else:
            plan = plans.doing(viewer).get(who.id, "")
        if plan:
            yield texts.plain("toast-plan", name=short_name(viewer, who.id), plan=plan)


def _filled(text: Callable[[str], str], sentences: Iterable[str]) -> str:
    """The text, with as much of the sentences inside it as a toast can hold."""
    room = _LONGEST - len(text(""))
    more = shorten(" ".join(sentences), room, placeholder="…") if room > 1 else ""
    return text(f" {more}" if more else "")


def _order(viewer: Viewer, move: Move, who: Character) -> str:
    world, named = viewer.world, viewer.who(who.id)
    if move.what == roster.AS_PROPOSED:
        return viewer.texts.plain("toast-order.chore", n=move.n, **named)
    doubt = viewer.rules.order_doubt(who, move.n)
    task = tasks.title_of(viewer.texts, world.shelter, move.what)
    return viewer.texts.plain(
        "toast-order", task=task, n=move.n, doubt=doubt.reason if doubt else "", **named
    )


def _has_not_voted(viewer: Viewer) -> bool:
    site = Site(viewer.world)
    prompt = site.stack.prompt
    asked = prompt and any(
        viewer.world.runner(viewer.world.characters[who]) == viewer.player for who in prompt.asked
    )
    return bool(asked) and answers.vote_of(site, viewer.player) is None
