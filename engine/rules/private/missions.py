"""The story of an errand: which is offered, its scene on the road, and what it teaches for good."""

from engine.content.cards import START, Mission
from engine.rules.private import outcomes, scenes
from engine.rules.seats import sheets
from engine.rules.state.character import Character
from engine.rules.state.events.household import MissionEnded
from engine.rules.state.frames import SceneFrame
from engine.rules.state.private import DealtScene
from engine.rules.state.world import World


def reward(world: World, who: Character, card: Mission) -> list[str]:
    """As much of it as is new to the character, and within the sheet's limits."""
    traits = world.content.traits
    families = {traits[name].family or name for name in who.sheet.traits}
    gains = [
        card.skill if card.skill and not who.has_skill(card.skill) else "",
        card.trait if card.trait and (traits[card.trait].family or card.trait) not in families else "",
        card.stat if card.stat and getattr(who.sheet, card.stat) + 1 in sheets.STATS[card.stat] else "",
    ]
    return list(filter(None, gains))


def offer(world: World, who: Character, days: int) -> str:
    """One that has most to teach, and if possible is nobody else's. It is empty if none has anything."""
    deck, seen = world.content.missions, world.decks.seen_before
    if who.mission in deck and deck[who.mission].days == days:
        return who.mission
    taken = {other.mission for other in world.characters}
    gains = {name: len(reward(world, who, card)) for name, card in deck.items() if card.days == days}
    names = world.dice.ordered(f"missions:{who.id}", filter(gains.__getitem__, gains))
    return min(names, key=lambda name: (name in taken, -gains[name], name in seen), default="")


def set_out(world: World, who: Character) -> None:
    stamp = world.private.stamp()
    scene = DealtScene(stamp, stamp, world.day, SceneFrame(who.mission, START, who.id))
    world.private.scenes.append(scene)
    scenes.begin(world, scene)


def come_home(world: World, who: Character) -> None:
    """The reward does not depend on the answers, so a player who gave none still has it."""
    card = world.content.missions[who.mission]
    who.learned = reward(world, who, card)
    world.tell(MissionEnded(who=who.id, card=who.mission, learned=list(who.learned)))
    world.change(who, "fatigue", 1)
    for gain in who.learned:
        if gain == card.stat:
            setattr(who.sheet, gain, getattr(who.sheet, gain) + 1)
            continue
        if gain == card.trait:
            who.sheet.traits.append(gain)
        who.reveal(gain)
    for scene in list(world.private.scenes):
        if scene.frame.actor == who.id and outcomes.on_the_road(world, scene):
            outcomes.play_out(world, scene)
            world.private.scenes.remove(scene)
