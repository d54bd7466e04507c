"""A meeting or a fight, as the party weighs it: who stands there, and the odds of each way out."""

from collections import Counter
from collections.abc import Sequence

from engine.content.cards import Resident
from engine.rules.scenes.fighting import blows, weapons
from engine.rules.state.character import Character
from engine.rules.state.frames import FightFrame, Foe, Prompt, Throw, Topic
from engine.rules.state.site import Site
from engine.rules.state.stakes import Damage
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer
from tgbot.views.questions import prices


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


def meeting(texts: Texts, resident: Resident) -> Html:
    key = "sortie-hostile" if resident.hostile else "sortie-peaceful"
    return texts.html(key, who=armed(texts, resident.foes.arms), n=len(resident.foes.arms))


def question(viewer: Viewer, site: Site, frame: FightFrame, prompt: Prompt) -> Html:
    if prompt.topic == Topic.TERMS:
        asked = viewer.texts.html("fight-terms")
    elif prompt.topic == Topic.REROLL:
        asked = _reroll(viewer, frame)
    elif frame.ambush:
        asked = viewer.texts.html("fight-ambush")
    else:
        asked = viewer.texts.html("fight-round", party="split" if site.away.fled else len(site.present))
    return words.paragraphs(foes(viewer.texts, frame), asked)


def foes(texts: Texts, frame: FightFrame) -> Html:
    return words.join(_foe(texts, foe) for foe in frame.foes if not foe.down)


def damages(viewer: Viewer, who: Character) -> Html:
    """What each weapon on offer does when it hits."""
    texts = viewer.texts
    each = (
        texts.plain(
            "fight-damage.each",
            weapon=texts.plain(f"roll-{move.what}").lower(),
            damage=_damage(texts, stakes.damage),
        )
        for move, _, stakes in viewer.rules.answers(who, away=True)
        if stakes.damage and move.what != blows.BURST
    )
    return texts.html("fight-damage", each=", ".join(each))


def _damage(texts: Texts, damage: Damage) -> str:
    span = prices.span((damage.least, damage.most))
    return texts.plain("fight-damage.lethal", damage=span) if damage.lethal else span


def _foe(texts: Texts, foe: Foe) -> Html:
    attack = blows.threat(foe)
    assert attack.damage is not None
    return texts.html(
        "foe",
        arms=texts.plain("foe-arms", arms=foe.arms, n=1),
        empty=int(foe.empty),
        n=foe.wounds,
        of=foe.endures,
        chance=prices.span(attack.odds),
        damage=_damage(texts, attack.damage),
    )


def _outcome(texts: Texts, throw: Throw) -> str:
    mishap = weapons.read(throw.table, throw.face) == "mishap"
    return texts.plain("fight-outcome", damage=blows.harm(throw.table, throw.face), mishap=int(mishap))


def _reroll(viewer: Viewer, frame: FightFrame) -> Html:
    throw = next(throw for throw in frame.throws if not throw.kept)
    twins = [other for other in frame.throws if other.who == throw.who and other is not throw]
    better, worse = blows.reroll_odds(frame, throw)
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
                better=better,
                worse=worse,
            ),
        ]
    )
