"""What a tap is confirmed with."""

from collections.abc import Iterable

from engine.rules.household import shares
from engine.rules.phases import roster
from engine.rules.scenes import answers
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from tgbot.views.boards.warnings import secret_warning
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer
from tgbot.views.menus.shares import share_name
from tgbot.views.questions import prompts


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
        taken = viewer.texts.plain(
            key, unvoted=int(_has_not_voted(viewer)), waiting=len(viewer.rules.awaited)
        )
        return f"{secret_warning(viewer)} {taken}".strip()
    if move.verb == VerbName.SHARE:
        need, _, asked = move.what.partition(".")
        given = shares.proposal(world)[move.n, need]
        outvoted = asked == shares.NONE != given
        return viewer.texts.plain(
            f"{key}.vote" if outvoted else key, share=share_name(viewer.texts, need, given).lower(), **named
        )
    if move.verb == VerbName.WEAPON:
        return viewer.texts.plain(key, weapon=viewer.texts.plain(f"weapon-{move.what}").lower(), **named)
    said = viewer.texts.plain(key, what=move.what, n=move.n, **named)
    dropped = any(event.kind == "errand_dropped" for event in events)
    return f"{viewer.texts.plain('toast-errand-dropped')} {said}" if dropped else said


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
