"""What a tap is confirmed with."""

from engine.rules import answers, roster, shares
from engine.rules.character import Character
from engine.rules.ground import Ground
from engine.rules.moves import Move
from locales import catalog, plain
from tgbot.views import prompts, tasks
from tgbot.views.viewer import Viewer


def confirmation(viewer: Viewer, move: Move) -> str:
    """`viewer` sees the campaign after the move. Where the screen itself answers, there is no text."""
    key, world = f"toast-{move.verb}", viewer.campaign.world
    if key not in catalog():
        return ""
    who = viewer.character(move.who)
    named = viewer.who(move.n if move.verb in ("share", "focus") else who.id if who else None)
    if move.verb == "order" and who:
        return _order(viewer, move, who)
    if move.verb == "vote":
        prompt = world.home.prompt
        still_open = prompt is not None and prompt.id == move.stamp
        return (
            plain(key, label=prompts.option_label(Ground(world), move.what))
            if still_open
            else plain(f"{key}.decided")
        )
    if move.verb in ("ready", "accept"):
        return plain(key, unvoted=int(_has_not_voted(viewer)), waiting=len(viewer.awaited))
    if move.verb == "share":
        need, _, item = move.what.partition(".")
        target = world.characters[move.n]
        if (
            item == shares.NONE
            and shares.vital(target, need, shares.proposal(world))
            and not shares.withheld(world, target, need)
        ):
            return plain(f"{key}.vote", **named)
    return plain(key, what=move.what, n=move.n, **named)


def _order(viewer: Viewer, move: Move, who: Character) -> str:
    world, named = viewer.campaign.world, viewer.who(who.id)
    if move.what == roster.AS_PROPOSED or world.stage != "day" or move.n < world.round:
        return plain("toast-order.chore", n=move.n, **named)
    *_, granted = roster.forecast(world, move.n)
    outbid = any(refusal.reason == "outbid" for refusal in granted.refused.values())
    task = tasks.title_of(world.shelter, move.what)
    return plain("toast-order", task=task, n=move.n, contested=int(outbid), **named)


def _has_not_voted(viewer: Viewer) -> bool:
    ground = Ground(viewer.campaign.world)
    prompt = ground.stack.prompt
    speaking = answers.speakers(ground, viewer.player or 0)
    return prompt is not None and any(
        who.id in prompt.asked and who.id not in prompt.answers for who in speaking
    )
