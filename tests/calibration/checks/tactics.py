"""A turn of a tactical fight: each option's odds and risks until the next turn, and the foes' blows."""

from tests.calibration.checks import reads
from tests.calibration.checks.options import is_tactical, offered, prompt_of, shaken
from tests.calibration.promises import between, chance
from tests.calibration.replay import Replay

_A_COMPANIONS_ANSWERS = ("endure", "stand", "axe", "knife", "fists")
_ATTACKS = ("shotgun", "rifle", "pistol", "axe", "knife", "fists", "burst", "preempt")


def until_asked(run, who, option):
    """The companions stay, and strike hand to hand. A felling blow is taken."""
    assert run.answer(who, option, away=True)
    while is_tactical(run.world) and (prompt := prompt_of(run.world, away=True)):
        if who in prompt.asked and "endure" not in prompt.options:
            break
        assert any(
            run.answer(one, answer, away=True) for one in prompt.asked for answer in _A_COMPANIONS_ANSWERS
        )
        if run.first("fell", who=who) or run.first("fled", who=who):
            break


def _worked(run, who, option):
    if option in _ATTACKS:
        return any(blow.damage for blow in run.all("attack", who=who))
    if option == "flee":
        return bool(run.first("fled", who=who))
    return bool(run.first("maneuver", who=who, what="parry" if option == "guard" else option, worked=True))


def _fate(run, who):
    if not run.first("fell", who=who) and run.world.characters[who].states["depression"] < 4:
        return None
    return "brink" if run.world.characters[who].story_points else "death"


@reads()
def options(shown):
    for move, who, text in offered(shown) if shown.name == "sortie" and is_tactical(shown.world) else ():
        option, about = move.what, f"«{text}»"
        replay, person = Replay(shown.known(), until_asked, who, option), shown.world.characters[who]

        def figure(key, text=text):
            return next((phrase.per_cents for phrase in shown.said(key, within=text)), 0)

        def promise(kind, figure, happened, replay=replay, about=about, who=who, option=option):
            return chance(kind, figure, replay, lambda run: happened(run, who, option), about)

        if odds := figure("price-odds"):
            yield promise(f"tactics: {'attack' if option in _ATTACKS[:6] else option}", odds, _worked)
        for key in ("death", "brink"):
            risk = figure(f"price-{key}")
            kind = f"tactics: {'risk' if risk else 'no risk'} of {key}"
            yield promise(kind, risk, lambda run, who, _, key=key: _fate(run, who) == key)
        if option == "flee":
            remorse = figure("risk-remorse")
            yield promise("tactics: remorse", remorse, lambda run, *_, person=person: shaken(person, run))


def alone(run, foe):
    """The foe strikes next, at people who are in the open and not on guard."""
    stack = run.world.sortie.stack
    frame, party = stack.frames[-1], len(run.world.sortie.party)
    standing = [place for place, one in enumerate(frame.foes, party) if not one.down]
    place = [place for place in standing if place not in frame.tactics.waiting][foe]
    ready = [one._replace(cover=0, guard=None, stumbled=False) for one in frame.tactics.postures]
    frame.tactics = frame.tactics._replace(queue=(place,), warned=(), postures=tuple(ready), held_blow=None)
    for who in run.world.characters:
        who.story_points = 0
    stack.prompt = None
    run.go_on()
    return run.first("foe_attack")


@reads("tactics-foe")
def foes(shown):
    for place, line in enumerate(phrase for phrase in shown.phrases if phrase.key == "tactics-foe"):
        replay, ends = Replay(shown.known(), alone, place), line.span or line.numbers[-1:] * 2
        yield chance("tactics: foe", line.per_cents, replay, lambda blow: blow.damage > 0, line.text)
        yield from between(
            "tactics: foe's damage", *ends, replay, lambda blow: blow.damage or None, line.text
        )
