"""Puts a running campaign into the state that a test needs. The taps that follow are real."""

from engine.rules.state.character import Plan
from engine.rules.state.frames import Stack
from engine.rules.state.world import Night
from tests.texts import CONTENT


async def stage(stack, group, change):
    """`change` edits the world, and the board is then brought up to date."""
    campaigns = stack.campaigns

    def edit():
        with campaigns.store.editing(stack.campaign(group).id) as campaign:
            change(campaign.world)
            campaign.events += campaign.world.news
            campaign.world.news = []

    (failure,) = campaigns.together([edit])
    assert failure is None, failure
    await stack.idle()


def fresh_morning(world, *fittings, cleared=True):
    """Round one in a well-stocked house with these fittings, and everybody rested and without secrets."""
    shelter = world.shelter
    world.round, world.turn, world.home, world.night, world.aim = 1, world.stamp(), Stack(), Night(), None
    world.latest.pop("guest", None)
    shelter.stock = dict.fromkeys(CONTENT.items, 9) | {"water": 3}
    shelter.cleared = list(shelter.map.cells) if cleared else []
    shelter.cold, shelter.boarded, shelter.dug, shelter.batches, shelter.ideas = 3, [], [], {}, []
    shelter.begun = {}
    roomy = [name for name in shelter.map.cells if _is_roomy(shelter.map, name)]
    shelter.fittings = dict(zip(fittings, roomy, strict=False))
    for who in world.characters:
        who.states, who.actions, who.plan = dict.fromkeys(who.states, 0), 3, Plan()
        who.sheet.traits, who.sheet.skill = [], ""


def _is_roomy(house, name):
    def buildable(cell):
        return house.cells[cell].kind not in ("entrance", "cellar") and not house.cells[cell].stairs

    return buildable(name) and any(map(buildable, house.beside[name]))
