"""The course of a fight: who is asked, and what follows a declaration.

In turns, the queue is the order of initiative. In free order the party comes first, in the order in which
its players answer, and initiative settles only a claim that is aimed at a foe who has yet to act.
"""

from collections.abc import Iterator

from engine.rules.scenes.fighting.tactics import conduct, foes, initiative, options
from engine.rules.scenes.fighting.tactics.field import Beat, Field
from engine.rules.scenes.fighting.tactics.luck import Luck
from engine.rules.state.events.fight import Maneuvered


def asked(field: Field) -> list[int]:
    """Whose declaration the fight waits for. With nobody's, it can `advance`."""
    if field.tactics.warned:
        return [field.tactics.warned[0]]
    queue = field.queue
    if not queue or queue[0] >= field.party or field.posture(queue[0]).claim:
        return []
    return [place for place in queue if place < field.party] if field.tactics.free else queue[:1]


def advance(field: Field, luck: Luck) -> Iterator[Beat]:
    if not field.tactics.round:
        yield _open(field, luck)
    elif not (queue := field.queue):
        yield Beat(_next_round(field._replace(ambush=False)))
    elif (place := queue[0]) >= field.party:
        yield from foes.act(field.with_queue(*queue[1:]), place, luck)
    else:
        posture = field.posture(place)
        field = field.with_queue(*queue[1:]).with_posture(place, posture._replace(claim=""))
        yield from conduct.perform(field, place, posture.claim, luck)


def _open(field: Field, luck: Luck) -> Beat:
    """Nobody is struck before being asked: one who is slower than a foe may first reroll, or run."""
    field = _next_round(initiative.roll_for_all(field, luck))
    slower = tuple(place for place in field.queue if place < field.party and field.foes_ahead(place))
    if not field.tactics.free and not field.ambush:
        field = field._replace(tactics=field.tactics._replace(warned=slower))
    return Beat(field, Maneuvered(who=field.who(field.characters[0]), what="opening"))


def _next_round(field: Field) -> Field:
    tactics = field.tactics
    order = sorted(tactics.order) if tactics.free else tactics.order
    queue = tuple(place for place in order if place < field.party or not field.ambush)
    postures = tuple(
        posture._replace(spent=tuple(what for what in posture.spent if what != "initiative"))
        for posture in tactics.postures
    )
    return field._replace(tactics=tactics._replace(round=tactics.round + 1, queue=queue, postures=postures))


def declare(field: Field, place: int, option: str, luck: Luck) -> Iterator[Beat]:
    tactics, posture = field.tactics, field.posture(place)
    if warned := place in tactics.warned:
        field = field._replace(tactics=tactics._replace(warned=tactics.warned[1:]))
    if option == "stand":
        yield Beat(field)
    elif option == "aim":
        standing = field.foes
        aim = standing[(standing.index(field.target(place)) + 1) % len(standing)]
        yield Beat(field.with_posture(place, posture._replace(aim=aim)))
    elif option == "initiative":
        yield _reroll(field, place, warned, luck)
    elif warned:
        # Running at once takes the first turn.
        rest = (other for other in field.queue if other != place)
        yield from conduct.perform(field.with_queue(*rest), place, option, luck)
    else:
        yield _claim(field, place, option)


def _reroll(field: Field, place: int, at_the_opening: bool, luck: Luck) -> Beat:
    """At the opening it counts at once, and later from the next round."""
    posture = field.posture(place)
    field = field.with_posture(place, posture._replace(spent=(*posture.spent, "initiative")))
    field = initiative.roll(field, place, luck)
    if at_the_opening:
        field = field.with_queue(*(other for other in field.tactics.order if other in field.queue))
    leads = not field.foes_ahead(place)
    return Beat(
        field, Maneuvered(who=field.who(place), what="initiative", worked=leads), place if leads else None
    )


def _claim(field: Field, place: int, option: str) -> Beat:
    field = field.with_posture(place, field.posture(place)._replace(claim=option, guard=None))
    first = [place]
    if field.tactics.free and option in options.AIMED:
        aimed_at = field.foes if option == "burst" else [field.target(place)]
        first[:0] = [foe for foe in field.foes_ahead(place) if foe in aimed_at and foe in field.queue]
    field = field.with_queue(*first, *(other for other in field.queue if other not in first))
    return Beat(field, Maneuvered(who=field.who(place), what="clash") if first[1:] else None)
