"""The course of a fight: who is asked, and what follows a declaration.

In turns, the queue is the order of initiative. In free order the party comes first, in the order in which
its players answer, and initiative settles only a claim that is aimed at a foe who has yet to act.
"""

from collections.abc import Iterator

from engine.rules.scenes.fighting.tactics import conduct, foes, initiative, options
from engine.rules.scenes.fighting.tactics.field import Beat, Field
from engine.rules.scenes.fighting.tactics.luck import Luck
from engine.rules.state.events.fight import Maneuvered

# How many of a side fight at once. It also bounds the branches that `outlook` plays for a screen.
ABREAST = 2
_FOR_A_ROUND = ("initiative", "fumble")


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
    elif not (queue := field.queue) or not field.characters:
        yield from _go_on(field)
    elif (place := queue[0]) >= field.party:
        yield from foes.act(field.with_queue(*queue[1:]), place, luck)
    else:
        posture = field.posture(place)
        field = field.with_queue(*queue[1:]).with_posture(place, posture._replace(claim=""))
        yield from conduct.perform(field, place, posture.claim, luck)


def _open(field: Field, luck: Luck) -> Beat:
    field = initiative.roll_for_all(field, luck)
    field = _next_round(field._replace(tactics=field.tactics._replace(waiting=field.tactics.order)))
    return Beat(field, Maneuvered(who=field.who(field.characters[0]), what="opening"))


def _go_on(field: Field) -> Iterator[Beat]:
    """An ambush lasts a round, and one more if all who were in front have slipped away."""
    after = _next_round(field._replace(ambush=field.ambush and not field.characters))
    yield Beat(after)
    for place in field.tactics.waiting:
        if place < field.party and place not in after.tactics.waiting:
            yield Beat(after, Maneuvered(who=field.who(place), what="relief"))


def _newcomers(field: Field) -> list[int]:
    """Who fills each side's gaps: the least wounded, and of those the quickest."""
    if not field.tactics.waiting:
        return []
    behind = sorted(filter(field.active, field.tactics.waiting), key=field.wounds.__getitem__)
    return [
        place
        for side in field.sides
        for place in [one for one in behind if one in side][: ABREAST - len(field.engaged(side))]
    ]


def _next_round(field: Field) -> Field:
    """Nobody is struck before being asked: a newcomer who is slower than a foe may first reroll, or run."""
    tactics, newcomers = field.tactics, _newcomers(field)
    waiting = tuple(place for place in tactics.waiting if place not in newcomers)
    order = [one for one in (sorted(tactics.order) if tactics.free else tactics.order) if one not in waiting]
    queue = tuple(place for place in order if place < field.party or not field.ambush)
    postures = tuple(
        posture._replace(spent=tuple(what for what in posture.spent if what not in _FOR_A_ROUND))
        if "initiative" in posture.spent
        else posture
        for posture in tactics.postures
    )
    tactics = tactics._replace(round=tactics.round + 1, queue=queue, postures=postures, waiting=waiting)
    field = field._replace(tactics=tactics)
    if tactics.free or field.ambush or not newcomers:
        return field
    slower = tuple(one for one in queue if one in newcomers and one < field.party and field.foes_ahead(one))
    return field._replace(tactics=tactics._replace(warned=slower))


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
        # One who runs at once and fails is the last to act in this round.
        rest = (other for other in field.queue if other != place)
        yield from conduct.perform(field.with_queue(*rest, place), place, option, luck)
    else:
        yield _claim(field, place, option)


def _reroll(field: Field, place: int, at_the_opening: bool, luck: Luck) -> Beat:
    """At the opening it counts at once, and later from the next round."""
    field = initiative.roll(field, place, luck)
    if at_the_opening:
        field = field.with_queue(*(other for other in field.tactics.order if other in field.queue))
    leads, posture = not field.foes_ahead(place), field.posture(place)
    spent = ("initiative",) if leads else ("initiative", "fumble")
    field = field.with_posture(place, posture._replace(spent=(*posture.spent, *spent)))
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
