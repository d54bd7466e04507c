"""Night scenes and bedside scenes: the odds of an option, and of each thing that may come of it."""

import re
from collections import Counter
from typing import NamedTuple

from engine.rules.phases import errands
from engine.rules.state.events import Change
from tests.calibration.checks import reads
from tests.calibration.checks.options import risks, shaken
from tests.calibration.promises import chance
from tests.calibration.replay import Replay, Run
from tests.texts import CONTENT, RU
from tgbot.text import words


class Outcome(NamedTuple):
    run: Run
    passed: bool | None
    gist: frozenset


def gist(text):
    """What goes up and what goes down, and whether the two draw closer."""
    bonds = (RU.plain(f"private-bond.{way}") for way in ("closer", "grudge"))
    return frozenset(re.findall(r"(?:[^\s+−]+\xa0)+[+−]", text)) | {bond for bond in bonds if bond in text}


def _in_words(changes):
    net = Counter()
    for kind, what, by, who in changes:
        net[kind, what, who] += by
    for (kind, what, _), by in net.items():
        labels = {"item": words.item_label, "state": words.state_label}
        if by and kind != "spilt":
            label = (
                labels[kind](RU, what) if kind in labels else RU.plain(f"change-{kind}-{what}".rstrip("-"))
            )
            yield words.unbroken(f"{label} {words.signed(by)}")


def answer(run, player, move):
    scene = next(scene for scene in run.world.private.scenes if scene.turn == move.n)
    card, steps, scene.changes = run.world.content.stories[scene.frame.card], len(scene.steps), []
    scene.settled = steps
    run.play(player, move)
    if scene.frame.card in run.world.content.missions:
        _come_home(run, scene)
    price = card.nodes[scene.steps[steps].node].options[move.what].pay
    # The price and an empathy test are told apart from the results.
    apart = [Change("item", item, count) for item, count in price.items()]
    apart += [Change("state", "depression", -1, who) for who in scene.cast if _remorse(run, who)]
    told = " ".join(_in_words([*scene.changes, *apart]))
    bond = sum(card.nodes[step.node].do.bond for step in scene.steps[steps + 1 :])
    bond = RU.plain("private-bond.closer" if bond > 0 else "private-bond.grudge") if bond else ""
    return Outcome(run, scene.steps[steps].passed, gist(f"{told} {bond}"))


def answer_to_the_end(run, player, move):
    """A remorse that no later answer avoids is told at once, so the safe answers follow."""
    scene = next(scene for scene in run.world.private.scenes if scene.turn == move.n)
    card = run.world.content.stories[scene.frame.card]
    run.play(player, move)
    while scene.asked is not None:
        safe = next(name for name, choice in card.nodes[scene.frame.node].options.items() if choice.safe)
        run.play(
            run.world.runner(run.world.characters[scene.asked]),
            move._replace(what=safe, n=scene.turn, who=scene.asked),
        )
    if scene.frame.card in run.world.content.missions:
        _come_home(run, scene)
    return run


def _come_home(run, scene):
    """A mission's answers take effect on the morning of the return, after the road's own fatigue."""
    world = run.world
    world.characters[scene.frame.actor].errand_ends = world.day
    errands.come_back(world)
    (back,) = (event for event in world.news if event.kind == "mission_back")
    run.events, world.news, scene.changes = [*run.events, back], [], back.changes[1:]


def _remorse(run, who):
    character = run.world.characters[who]
    return shaken(character, run) and any(
        (one.what, one.who) == ("depression", who) and one.by > 0
        for event in run.events
        for one in event.changes
    )


def _with_room(world):
    """At night a result is the card's own, so it is played at a dawn at which nothing is at its limit."""
    if world.stage in ("night", "sleep"):
        world.stage, world.sortie, world.before_night, world.night.held_back = "dawn", None, None, False
        world.home.frames, world.home.prompt, world.shelter.cold = [], None, 3
        world.shelter.stock = dict.fromkeys(CONTENT.items, 3)
        world.shelter.cleared, world.shelter.boarded = list(world.shelter.map.cells), []
        world.shelter.boarded = world.shelter.open_holes[:1]
        for who in world.household:
            who.states = dict.fromkeys(who.states, 1)
    for who in (who for who in world.characters if who.errand_ends):
        who.states = dict.fromkeys(who.states, 1)
    return world


@reads("private-chance")
def scenes(shown):
    for label, move in ((one.label, one.move) for one in shown.buttons if one.move.verb == "scene"):
        lines = (
            one.text
            for one in shown.said("private-option")
            if one.arguments["label"] == label.split(" · ")[0]
        )
        text, world = " ".join([label, *lines]), _with_room(shown.known())
        if "%" not in text or not Run(world, []).allows(shown.player, move):
            continue
        replay, alike = Replay(world, answer, shown.player, move), Counter()
        for result in (one for one in shown.said("private-chance") if re.search(_whole(one.text), text)):
            alike[gist(result.text)] += result.per_cents[0]
        for result, figure in alike.items():
            yield chance(
                "private-chance",
                figure,
                replay,
                lambda one, it=result: one.gist == it,
                f"{set(result)} in «{text}»",
            )
        for odds in shown.said("price-odds", within=text):
            yield chance("odds in a private scene", odds.per_cents, replay, lambda one: one.passed, text)
        for who, (figure, _) in risks(shown, text, None, "remorse").items():
            tested = world.characters[who]
            whole = Replay(world, answer_to_the_end, shown.player, move)
            yield chance("risk of remorse", figure, whole, lambda run, who=tested: shaken(who, run), text)


def _whole(result):
    return rf"(?<!\d){re.escape(result)}(;|$)"
