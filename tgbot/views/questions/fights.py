"""A meeting or a fight, as the party weighs it: who stands there, and the odds of each way out."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from engine.content.cards import Resident
from engine.rules.scenes import blows, weapons
from engine.rules.state.character import WORST, Character
from engine.rules.state.frames import FightFrame, Foe, Prompt, Throw, Topic
from engine.rules.state.site import Site
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer

_FACES = range(1, 7)


def armed(texts: Texts, arms: Sequence[str]) -> str:
    """As in "three: two with knives and one with an axe"."""
    groups = [
        texts.plain(
            "foe-group", count=texts.plain("foe-count", n=n), arms=texts.plain("foe-arms", arms=weapon, n=n)
        )
        for weapon, n in Counter(arms).most_common()
    ]
    if len(arms) == 1:
        return texts.plain("foe-group.alone", arms=texts.plain("foe-arms", arms=arms[0], n=1))
    if len(groups) == 1:
        return groups[0]
    return texts.plain(
        "foe-group.mixed", count=texts.plain("foe-count", n=len(arms)), groups=words.listing(texts, groups)
    )


def meeting(texts: Texts, site: Site, resident: Resident) -> Html:
    arms = resident.foes.arms
    if resident.hostile:
        return texts.html("sortie-hostile", who=armed(texts, arms), chance=weapons.hit_chance(arms))
    remorse = [min(100, 10 * who.sheet.empathy) for who in site.present]
    return texts.html("sortie-peaceful", who=armed(texts, arms), chance=_span(remorse))


def question(viewer: Viewer, site: Site, frame: FightFrame, prompt: Prompt) -> Html:
    standing = [foe for foe in frame.foes if not foe.down]
    if prompt.topic == Topic.TERMS:
        asked = viewer.texts.html("fight-terms")
    elif prompt.topic == Topic.REROLL:
        asked = _reroll(viewer, frame)
    elif frame.ambush:
        asked = viewer.texts.html("fight-ambush")
    else:
        chance, trip = weapons.hit_chance(map(_table, standing)), site.away
        asked = viewer.texts.html(
            "fight-round", chance=chance, party="split" if trip.fled else len(site.present)
        )
    return words.paragraphs(words.join(map(partial(_foe, viewer.texts), standing)), asked)


def damages(texts: Texts, who: Character, prompt: Prompt) -> Html:
    """What each weapon on offer does when it hits."""
    held = (option for option in prompt.options if option not in ("flee", blows.BURST))
    each = (
        texts.plain(
            "fight-damage.each",
            weapon=_name(texts, weapon).lower(),
            damage=_damage(texts, weapons.table_for(who, weapon)),
        )
        for weapon in held
    )
    return texts.html("fight-damage", each=", ".join(each))


def _name(texts: Texts, weapon: str) -> str:
    return texts.plain(f"roll-{weapon}")


def _table(foe: Foe) -> str:
    return "fists" if foe.empty else foe.arms


def _span(numbers: Sequence[int]) -> str:
    return "–".join(map(str, sorted({min(numbers), max(numbers)})))


def _damage(texts: Texts, table: str) -> str:
    span = _span([harm for face in _FACES if (harm := weapons.damage(table, face))])
    return texts.plain("fight-damage.lethal", damage=span) if table == "shotgun" else span


def _foe(texts: Texts, foe: Foe) -> Html:
    return texts.html(
        "foe",
        arms=texts.plain("foe-arms", arms=foe.arms, n=1),
        empty=int(foe.empty),
        n=foe.wounds,
        of=foe.endures,
        chance=weapons.hit_chance([_table(foe)]),
        damage=_damage(texts, _table(foe)),
    )


def _harm(table: str, face: int) -> int:
    """A killing shot is worth more than any number on the dice."""
    return weapons.damage(table, face) or WORST * weapons.hits(table, face, at_home=False)


def _outcome(texts: Texts, throw: Throw) -> str:
    mishap = weapons.read(throw.table, throw.face) == "mishap"
    return texts.plain("fight-outcome", damage=_harm(throw.table, throw.face), mishap=int(mishap))


def _reroll(viewer: Viewer, frame: FightFrame) -> Html:
    throw = next(throw for throw in frame.throws if not throw.kept)
    twins = [other for other in frame.throws if other.who == throw.who and other is not throw]
    now, harms = _harm(throw.table, throw.face), [_harm(throw.table, face) for face in _FACES]
    better, worse = sum(harm > now for harm in harms), sum(harm < now for harm in harms)
    return words.join(
        [
            viewer.texts.html(
                "fight-throw", face=throw.face, outcome=_outcome(viewer.texts, throw), **viewer.who(throw.who)
            ),
            *(
                viewer.texts.html(
                    "fight-twin", first=int(one.kept), face=one.face, outcome=_outcome(viewer.texts, one)
                )
                for one in twins
            ),
            viewer.texts.html(
                "fight-reroll",
                left=frame.rerolls[throw.who],
                better=round(100 * better / 6),
                worse=round(100 * worse / 6),
            ),
        ]
    )
