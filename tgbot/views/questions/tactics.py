"""A turn of a tactical fight: the foes, the order, and what each conduct on offer means."""

from collections.abc import Iterable, Iterator

from engine.rules.scenes.fighting.tactics import outlook
from engine.rules.scenes.fighting.tactics.field import Field, survey
from engine.rules.state.character import Character
from engine.rules.state.frames import FightFrame, Prompt
from engine.rules.state.site import Site
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.questions import prices


def question(viewer: Viewer, site: Site, frame: FightFrame, prompt: Prompt) -> Html:
    field, people = survey(site, frame), site.world.characters
    asked = min(prompt.asked, key=lambda who: people[who].player != viewer.player)
    own = people[asked].player == viewer.player
    target = field.target(field.place_of(asked)) if own and len(field.foes) > 1 else None
    return words.paragraphs(
        words.join(_foe(viewer, field, foe, foe == target) for foe in field.foes),
        "" if field.tactics.held_blow else words.join([*_order(viewer, field), *_postures(viewer, field)]),
        _heading(viewer, field, asked) if own else "",
    )


def _heading(viewer: Viewer, field: Field, who: int) -> Html:
    if field.tactics.held_blow:
        return viewer.texts.html("tactics-blow", **viewer.who(who))
    if field.tactics.warned:
        return viewer.texts.html("tactics-warned")
    return viewer.texts.html("tactics-ambush") if field.ambush else Html("")


def _title(viewer: Viewer, field: Field, foe: int) -> str:
    """A foe keeps his ordinal when another falls."""
    alone = len(field.fighters) - field.party == 1
    return viewer.texts.plain("tactics-title", nth=0 if alone else foe - field.party + 1)


def _foe(viewer: Viewer, field: Field, foe: int, target: bool) -> Html:
    posture, attack = field.posture(foe), outlook.threat(field, foe)
    assert attack.damage is not None
    trouble = "stumbled" if posture.stumbled else "dazed" if posture.dazed else "none"
    return viewer.texts.html(
        "tactics-foe",
        target=int(target),
        title=_title(viewer, field, foe),
        arms=viewer.texts.plain("foe-arms", arms=field.weapon(foe), n=1),
        trouble=viewer.texts.plain("tactics-trouble", what=trouble),
        n=field.wounds[foe],
        of=field.fighters[foe].endures,
        chance=prices.span(attack.odds),
        damage=prices.span(attack.damage[:2]),
    )


def _order(viewer: Viewer, field: Field) -> Iterator[Html]:
    """The pairs, those who wait, the rest of this round, and the next one unless it would read the same."""
    texts, tactics = viewer.texts, field.tactics

    def name(place: int) -> str:
        if place < field.party:
            return viewer.names[field.who(place)]
        if len(field.standing(field.sides[1])) == 1:
            return texts.plain("tactics-order.foe")
        return texts.plain("tactics-order.nth", title=_title(viewer, field, place).lower())

    def line(places: Iterable[int]) -> str:
        return " → ".join(map(name, places))

    if pairs := field.pairs:
        yield texts.html("tactics-pairs", pairs="; ".join(f"{name(one)} ⚔️ {name(foe)}" for one, foe in pairs))
    if behind := list(filter(field.active, tactics.waiting)):
        yield texts.html("tactics-waiting", n=len(behind), names=", ".join(map(name, sorted(behind))))
    order = [place for place in tactics.order if field.active(place) and place not in behind]
    if tactics.free:
        yield texts.html("tactics-free", names=line(order))
        return
    if field.queue:
        yield texts.html("tactics-order", round=tactics.round, names=line(field.queue))
    if order != field.queue:
        yield texts.html("tactics-order.next", names=line(order))


def _postures(viewer: Viewer, field: Field) -> Iterator[Html]:
    for place in field.characters:
        posture = field.posture(place)
        fumbled = "fumble" in posture.spent and place in field.queue
        for what, holds in (("covered", posture.cover), ("edge", posture.edge), ("fumbled", fumbled)):
            if holds:
                yield viewer.texts.html(f"tactics-{what}", **viewer.who(field.who(place)))


def glossary(viewer: Viewer, who: Character) -> Html:
    """Folded, since a player needs it only in the first few fights."""
    texts = viewer.texts
    keys = (f"tactics-about.{option.move.what}" for option in viewer.rules.answers(who, away=True))
    lines = [texts.html(key) for key in keys if key in texts]
    return words.folded([*lines, texts.html("tactics-about")]) if lines else Html("")
