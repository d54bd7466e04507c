"""The day on which a debt comes due, and who gets out by a last throw."""

from tests.calibration.checks import reads
from tests.calibration.checks.options import choose, offered
from tests.calibration.promises import always, chance
from tests.calibration.replay import Replay
from tests.texts import TRANSLATIONS


def take_and_wait(run, who, option, days):
    world, due = run.world, run.world.day + days
    choose(run, who, option, away=False)
    while world.stage != "over" and (world.day, world.stage) != (due, "night"):
        for one in world.household:
            one.states = dict.fromkeys(one.states, 0)
        phase = world.turn
        run.close_until(lambda phase=phase: world.turn != phase)


def throw(run, who, option):
    choose(run, who, option, away=False)


def _chosen(run, option):
    return run.first("choice", option=option)


@reads("price-debt")
def debts(shown):
    for move, who, text in offered(shown):
        for line in shown.said("price-debt", within=text):
            days, terms = line.arguments["n"], line.arguments["terms"]
            cards = TRANSLATIONS.of(shown.world).cards
            card = next(name for name in shown.world.content.debts if cards.plain(f"{name}.terms") == terms)

            def comes(run, option=move.what, days=days, card=card):
                if not (taken := _chosen(run, option)):
                    return None
                chooser = run.first("scene", card=taken.card, day=taken.day).who
                if bill := run.first("scene", card=card, node="start"):
                    return (bill.day, bill.recalled) == (taken.day + days, chooser)
                ending = run.first("ending")
                return bool(ending) and (not ending.survivors or card in (ending.unpaid or ()))

            yield always("price-debt", Replay(shown.real(), take_and_wait, who, move.what, days), comes, text)


@reads("price-throw")
def throws(shown):
    for move, who, text in offered(shown):
        for line in shown.said("price-throw", within=text):
            world = shown.real()
            replay, saved = Replay(world, throw, who, move.what), world.living - ("кроме" in line.text)
            odds = next(iter(shown.said("price-odds", within=text))).per_cents

            def left(run, counts, option=move.what):
                over = run.world.stage == "over"
                return over and run.world.living in counts if _chosen(run, option) else None

            yield chance("price-throw", odds, replay, lambda run, n=saved: left(run, [n]), text)
            yield always("price-throw", replay, lambda run, n=saved: left(run, [0, n]), text)
