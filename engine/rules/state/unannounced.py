"""What the night has done before the house hears of it."""

from copy import deepcopy
from dataclasses import replace

from engine.rules.state.character import Character, Sheet
from engine.rules.state.dice import Dice
from engine.rules.state.frames import Stack
from engine.rules.state.master import MasterSeat
from engine.rules.state.private import PrivateScenes
from engine.rules.state.world import Decks, Sortie, World


def without_sortie(world: World) -> World:
    """Until the morning, the house knows the scavengers and the city as they were at nightfall."""
    sortie = world.sortie
    if sortie is None:
        return world
    visits = {place: visit for place, visit in world.visits.items() if place != sortie.place}
    if sortie.found_as:
        visits[sortie.place] = replace(world.visits[sortie.place], mark=sortie.found_as)
    return replace(
        world,
        sortie=None,
        visits=visits,
        flags={
            flag: memory
            for flag, memory in world.flags.items()
            if memory.day < world.day or memory.who not in sortie.party
        },
        characters=[_as_left(sortie, who) if who.id in sortie.party else who for who in world.characters],
    )


def points_spent(sortie: Sortie, who: Character) -> int:
    """The story points that have turned blows aside on this sortie."""
    return who.deeds.get("deflections", 0) - sortie.deeds_before.get(who.id, {}).get("deflections", 0)


def _as_left(sortie: Sortie, who: Character) -> Character:
    return replace(
        who,
        states=sortie.left_as[who.id],
        deeds=sortie.deeds_before.get(who.id, {}),
        story_points=who.story_points + points_spent(sortie, who),
    )


def remember(world: World) -> World:
    """A copy for `World.before_night`. It leaves out what `announced` takes from the present."""
    known = replace(without_sortie(world), private=PrivateScenes(), master=MasterSeat())
    people = [replace(who, player=None, sheet=Sheet(), last_words="") for who in known.characters]
    return deepcopy(replace(known, dice=Dice(), decks=Decks(), seats=[], characters=people, home=Stack()))


def announced(world: World) -> World:
    """While the house sleeps: the world before the night's end, with the clock and the players of now."""
    before = world.before_night
    if before is None or world.stage != "sleep":
        return world
    return replace(
        before,
        dice=world.dice,
        decks=world.decks,
        stage=world.stage,
        nights=world.nights,
        turn=world.turn,
        seats=world.seats,
        master=world.master,
        private=world.private,
        characters=[
            replace(then, player=now.player, sheet=now.sheet, last_words=now.last_words)
            for then, now in zip(before.characters, world.characters, strict=False)
        ],
    )
