"""The policy that takes the bot's advice."""

import pytest

from engine.simulation.campaign import SimulatedCampaign, Terms
from tests.scenarios import LIBRARIES


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_it_builds_and_goes_out_and_outlives_the_defaults(scenario):
    follower, idle = (
        [SimulatedCampaign(f"advice/{n}", Terms(policy, scenario=scenario)).finish() for n in range(3)]
        for policy in ("follower", "idle")
    )
    assert all(world.tally("built") and world.tally("sorties") for world in follower)
    assert not any(world.tally("built") or world.tally("sorties") for world in idle)
    assert sum(world.nights for world in follower) > sum(world.nights for world in idle)
