"""Who carries out an option of a card: whoever chooses it, unless it calls for somebody else."""

from engine.content import Library
from engine.content.cards import START, Choice, Node, SceneCard, Trial, TurningPoint
from engine.rules.dealing import conditions
from engine.rules.scenes.common import locks
from engine.rules.state.character import Character
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site


def node_of(frame: SceneFrame, content: Library) -> Node:
    return content.stories[frame.card].nodes[frame.node]


def open_card(site: Site) -> SceneCard | None:
    frame = site.stack.frames[-1] if site.stack.frames else None
    return site.world.content.stories[frame.card] if isinstance(frame, SceneFrame) else None


def awake(site: Site, who: Character) -> bool:
    """Enough to answer the open question. Sleepers are woken for a turning point."""
    return not who.asleep or isinstance(open_card(site), TurningPoint)


def open_vote(frame: SceneFrame, content: Library) -> bool:
    """Whether the card has no actor until somebody proposes the winning option."""
    card = content.stories[frame.card]
    return (
        isinstance(card, Trial) and card.where == "morning" and not card.when.personal and frame.node == START
    )


def voted_on(card: SceneCard) -> bool:
    """A trial about one person's past or sickbed is theirs to decide; the rest at home are voted on."""
    return isinstance(card, Trial) and card.where != "sortie" and not (card.when.preset or card.when.state)


def performer(site: Site, frame: SceneFrame, choice: Choice, chooser: Character) -> Character | None:
    """A vote on a card about one person leaves the deed to that person."""
    card, among = site.world.content.stories[frame.card], site.present
    actor = site.world.characters[frame.actor]
    if voted_on(card) and actor in among and not conditions.fits(site, card.when, chooser):
        chooser = actor
    if choice.check != "lock" and conditions.fits(site, choice.needs, chooser):
        return chooser
    others = [who for who in among if who is not chooser and _can_be_asked(site, who, choice, chooser)]
    able = [who for who in (chooser, *others) if conditions.fits(site, choice.needs, who)]
    if choice.check == "lock":
        able.sort(
            key=lambda who: (
                at_anothers_risk(site, card, choice, who, chooser),
                locks.tool(site.items, who, True) not in site.items,
                -locks.chance(who),
            )
        )
    return able[0] if able else None


def _can_be_asked(site: Site, who: Character, choice: Choice, chooser: Character) -> bool:
    """Nobody is asked for a trait or a skill that the chooser does not know of."""
    skill = who.sheet.skill if choice.check == "lock" else choice.needs.skill
    known = all(secret in who.revealed for secret in (choice.needs.trait, skill) if secret)
    return not who.asleep and (known or site.world.runner(who) == site.world.runner(chooser))


def at_anothers_risk(
    site: Site, card: SceneCard, choice: Choice, doer: Character, chooser: Character
) -> bool:
    """Whether the choice could bring harm or blame on a character whom another player runs."""
    others = site.world.runner(doer) != site.world.runner(chooser)
    return others and any(_may_harm(card, node) for node in (choice.go, choice.fail) if node)


def _may_harm(card: SceneCard, name: str) -> bool:
    node = card.nodes[name]
    do = node.do
    hurts = any(by > 0 for state, by in do.actor.items() if state != "fatigue")
    blames = do.empathy == "actor" or do.deed == "cruel"
    return hurts or blames or any(_may_harm(card, after) for after in node.exits())
