"""Every death and walking out of a campaign, against the screens that came before it.

The screens that count are the last on which the player could still act: those before the move or the deadline
that brought the state to 4. A loss that they did not warn of must have come of something that the owner could
not know there. That nobody else is ever lost unwarned is a promise of 0%, and is played out like any other.
"""

from engine.rules.state.character import FATAL
from tests.calibration import screens
from tests.calibration.checks.options import is_tactical, offered, risks
from tests.calibration.checks.overnight import figures, warned_by_day
from tgbot.buttons import Page, PageTap

WARNED, UNWARNED = "warned of", "NOT WARNED OF"


def _fatal_step(steps, gone, told_at):
    for place in range(told_at, -1, -1):
        world = steps[place][0].world
        prompt = world.sortie and world.sortie.stack.prompt
        # The round's risk stood beside the weapons, when there was still time to run.
        mid_round = prompt and (
            prompt.topic == "reroll" or (prompt.topic == "fight" and gone.who in prompt.answers)
        )
        # In a tactical fight it stood on the character's own turn, for all that comes before their next.
        anothers_turn = (
            prompt and prompt.topic == "fight" and is_tactical(world) and gone.who not in prompt.asked
        )
        in_the_fight = anothers_turn and gone.who in world.sortie.party
        if world.characters[gone.who].states[gone.cause] < 4 and not (mid_round or in_the_fight):
            return steps[place]
    raise AssertionError("nobody starts at 4")


def _warned(moment, who):
    world = moment.world
    owner, trip = world.runner(world.characters[who]), world.sortie
    seen = [screens.group_board(moment), owner and screens.own_page(moment, owner, who)]
    if trip and who in trip.party and trip.stack.prompt:
        players = {world.characters[one].player for one in trip.party} - {None}
        seen += [screens.sortie_screen(moment, player) for player in players]
    if owner and "outside" in world.characters[who].plan.orders.values():
        plan = screens.page(moment, owner, PageTap(1, Page.PLAN, n=world.round, who=who))
        if plan and any("смерть" in line.text for line in plan.said("task-outside.about")):
            return True
    return any(
        who in figures(shown, "forecast-loss")
        or who in warned_by_day(shown, "forecast-day-loss")
        or any(who in risks(shown, text, chooser, "death") for _, chooser, text in offered(shown))
        for shown in filter(None, seen)
    )


def _unforeseeable(moment, events, who):
    """What the owner could not know of, among the things that then worsened the character's lot."""
    world = moment.world
    owner = world.runner(world.characters[who])
    for event in events:
        hurt = any(one.who == who and one.what in FATAL and one.by > 0 for one in event.changes)
        if event.kind == "trait" and hurt and event.who != who:
            bearer = world.characters[event.who]
            if event.trait not in bearer.revealed and world.runner(bearer) != owner:
                return "another's secret trait"
        if event.kind in ("fate", "goal_judged") and hurt:
            return "a card dealt at that dawn, and grief after it"
        if event.kind == "gone" and event.who != who and not _warned(moment, event.who):
            return "grief for somebody whose loss was not foreseen"
        if event.kind == "choice" and event.to and event.who == who and not event.personal:
            return "a sortie left to the defaults, after its last screen"
    return None


def audit(steps):
    """Yields how each loss stands, and where it happened."""
    for place, (_, _, events) in enumerate(steps):
        for gone in (event for event in events if event.kind == "gone"):
            if gone.cause == "missing":
                moment = steps[place][0]
                warned = screens.group_board(moment).said("question-throw")
                yield WARNED if warned else UNWARNED, f"a last throw [{moment.label}]"
                continue
            moment, _, cause = _fatal_step(steps, gone, place)
            verdict = WARNED if _warned(moment, gone.who) else _unforeseeable(moment, cause, gone.who)
            yield (
                verdict or UNWARNED,
                f"{gone.cause} of character {gone.who}, by {gone.harms} [{moment.label}]",
            )
