"""Checks a scene's nodes: all can be reached, none loops, and each choice has a way out."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from engine.content.cards import START, Node, Resident, SceneCard
from engine.content.faults import CardFault, fault

# Every resident's first node gets these options from the rules.
ENCOUNTER_OPTIONS = ("trade", "hide", "attack", "flee", "pass")
MOST_OPTIONS = 5


def graph_faults(scene: SceneCard, away: bool) -> Iterator[CardFault]:
    nodes = scene.nodes
    if START not in nodes:
        yield fault("no-start")
        return
    exits = {name: node.exits() for name, node in nodes.items()}
    if dangling := sorted({target for targets in exits.values() for target in targets} - set(nodes)):
        yield fault("no-node", name=", ".join(dangling))
        return
    reached = [START]
    for name in reached:
        reached.extend(target for target in exits[name] if target not in reached)
    if lost := [name for name in nodes if name not in reached]:
        yield fault("unreachable", name=", ".join(lost))
    try:
        TopologicalSorter(exits).prepare()
    except CycleError as error:
        yield fault("loop", name=" > ".join(reversed(error.args[1])))
    for name, node in nodes.items():
        meeting = isinstance(scene, Resident) and name == START
        yield from (each.at("nodes", name) for each in _node_faults(node, away, meeting))


def _node_faults(node: Node, away: bool, meeting: bool) -> Iterator[CardFault]:
    if sum(map(bool, (node.options, node.roll, node.go))) > 1:
        yield fault("two-exits")
    if node.roll and (max(node.roll) != 10 or min(node.roll) < 1):
        yield fault("roll-keys")
    if len(node.options) > MOST_OPTIONS:
        yield fault("many-options", most=MOST_OPTIONS)
    safe = [choice for choice in node.options.values() if choice.safe]
    if meeting:
        if not node.options or set(node.options) & set(ENCOUNTER_OPTIONS):
            yield fault("no-talk", name=", ".join(ENCOUNTER_OPTIONS))
    elif node.options and len(safe) != 1:
        yield fault("no-safe")
    if any(choice.needs.given or choice.pay or choice.time or choice.check == "lock" for choice in safe):
        yield fault("dear-safe")
    for name, choice in node.options.items():
        if bool(choice.check) != bool(choice.fail) or (choice.check and not choice.go):
            yield fault("half-check").at("options", name)
        if not away and (choice.time or choice.noise):
            yield fault("time-at-home").at("options", name)
