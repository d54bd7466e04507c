"""Checks a scene's nodes: all can be reached, none loops, and each choice has a way out."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from engine.content.cards import START, Node, Resident, SceneCard

# Every resident's first node gets these options from the rules.
ENCOUNTER_OPTIONS = ("trade", "hide", "attack", "flee", "pass")
MOST_OPTIONS = 5


def graph_faults(scene: SceneCard, away: bool) -> Iterator[str]:
    nodes = scene.nodes
    if START not in nodes:
        yield f"no {START!r} node"
        return
    exits = {name: node.exits() for name, node in nodes.items()}
    if dangling := sorted({target for targets in exits.values() for target in targets} - set(nodes)):
        yield f"unknown node {', '.join(dangling)}"
        return
    reached = [START]
    for name in reached:
        reached.extend(target for target in exits[name] if target not in reached)
    if lost := [name for name in nodes if name not in reached]:
        yield f"unreachable node {', '.join(lost)}"
    try:
        TopologicalSorter(exits).prepare()
    except CycleError as error:
        yield f"nodes go round in a loop: {' > '.join(reversed(error.args[1]))}"
    for name, node in nodes.items():
        meeting = isinstance(scene, Resident) and name == START
        yield from (f"node {name}: {cause}" for cause in _node_faults(node, away, meeting))


def _node_faults(node: Node, away: bool, meeting: bool) -> Iterator[str]:
    if sum(map(bool, (node.options, node.roll, node.go))) > 1:
        yield "has more than one of options, roll and go"
    if node.roll and (max(node.roll) != 10 or min(node.roll) < 1):
        yield "a roll's keys are the highest d10 face of each row, and the last is 10"
    if len(node.options) > MOST_OPTIONS:
        yield f"more than {MOST_OPTIONS} options"
    safe = [choice for choice in node.options.values() if choice.safe]
    if meeting:
        if not node.options or set(node.options) & set(ENCOUNTER_OPTIONS):
            yield f"needs a way to talk, not named {', '.join(ENCOUNTER_OPTIONS)}"
    elif node.options and len(safe) != 1:
        yield "no default way out: mark exactly one option `safe`"
    if any(choice.needs.given or choice.pay or choice.time or choice.check == "lock" for choice in safe):
        yield "no default way out: the safe option may not need or cost anything"
    for name, choice in node.options.items():
        if bool(choice.check) != bool(choice.fail) or (choice.check and not choice.go):
            yield f"option {name}: `check`, `go` and `fail` come together"
        if not away and (choice.time or choice.noise):
            yield f"option {name}: time and noise exist only on a sortie"
