"""The foes' odds, each weapon's damage, and the worth of a reroll."""

from engine.rules.scenes.fighting.weapons import GUNS
from tests.calibration.checks import reads
from tests.calibration.checks.options import choose, consequences
from tests.calibration.promises import between, chance
from tests.calibration.replay import Replay, Run
from tests.texts import RU


def one_round(run, who, option):
    choose(run, who, option, away=True)
    return Run(None, consequences(run.events))


def _damage(phrase):
    """A blow that kills outright is named apart from the range."""
    ends = phrase.span or phrase.numbers[-1:] * 2
    return ends, lambda event: None if "наповал" in phrase.text and event.damage > 3 else event.damage or None


@reads("foe")
def foes(shown):
    """Each is met alone, and outlasts the round."""
    lines = [phrase for phrase in shown.phrases if phrase.key == "foe"]
    if not lines or not any(button.move.what == "fists" for button in shown.buttons):
        return
    for place, line in enumerate(lines):
        world = shown.known()
        frame, prompt = world.sortie.stack.frames[-1], world.sortie.stack.prompt
        foe = [foe for foe in frame.foes if not foe.down][place]
        frame.foes, frame.ambush, foe.endures = [foe], False, 99
        prompt.answers.clear()
        replay, (ends, dealt) = Replay(world, one_round, prompt.asked[0], "fists"), _damage(line)

        def strikes(run):
            if run.first("mishap", what="stumbled") or run.first("fled"):
                return None
            return any(blow.damage for blow in run.all("foe_attack"))

        def damage(run, dealt=dealt):
            return (blow := run.first("foe_attack")) and dealt(blow)

        yield chance("foe", line.per_cents, replay, strikes, line.text)
        yield from between("a foe's damage", *ends, replay, damage, line.text)


@reads("fight-damage.each", "fight-damage.lethal")
def damage(shown):
    for move in (button.move for button in shown.buttons if "🚫" not in button.label):
        for phrase in shown.said("fight-damage.each") if f"roll-{move.what}" in RU else ():
            if phrase.arguments["weapon"] == RU.plain(f"roll-{move.what}").lower():
                replay, (ends, dealt) = Replay(shown.known(), one_round, move.n, move.what), _damage(phrase)

                def own(run, who=move.n, dealt=dealt):
                    return (blow := run.first("attack", who=who)) and dealt(blow)

                yield from between("fight-damage", *ends, replay, own, phrase.text)


def volley(run, option):
    """What the foes can still endure once the dice in hand have landed: nothing, if they fall back."""
    stack = run.world.sortie.stack
    frame, who = stack.frames[-1], stack.prompt.asked[0]
    left, guns = [max(0, foe.endures - foe.wounds) for foe in frame.foes], frame.volley == "guns"
    frame.rerolls = dict.fromkeys(frame.rerolls, 0) | {who: int(option == "reroll")}
    run.answer(who, option, away=True)
    for blow in Run(None, consequences(run.events)).all("attack"):
        if (blow.weapon in GUNS) == guns:
            target = next(place for place, endures in enumerate(left) if endures)
            left[target] = max(0, left[target] - blow.damage)
    return [0 if 2 * left.count(0) >= len(left) else sum(left)]


@reads("fight-reroll")
def reroll(shown):
    for line in shown.said("fight-reroll"):
        kept, replay = volley(Run(shown.known(), []), "keep"), Replay(shown.known(), volley, "reroll")
        for figure, happened in zip([*line.per_cents, 0], (kept.__gt__, kept.__lt__), strict=False):
            yield chance("fight-reroll", figure, replay, happened, f"{happened.__name__}: {line.text}")
