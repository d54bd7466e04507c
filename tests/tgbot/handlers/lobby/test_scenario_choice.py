import pytest

from engine.campaigns.records import ServiceReason
from engine.rules.state.moves import Refused
from engine.rules.state.reasons import Reason
from tests.scenarios import LIBRARIES
from tests.texts import RU


async def test_the_host_chooses_a_scenario_in_the_lobby_and_the_game_opens_with_it(friends):
    anna, boris, group, cards = friends.anna, friends.boris, friends.group, RU.cards
    await friends.gather(anna)
    assert cards.plain("winter.about") in friends.having(anna, group, "✓ " + cards.plain("winter")).text
    sheet = friends.campaign.world.seats[0].sheet
    assert "только ведущий" in await friends.tap(boris, group, cards.plain("gangs"))
    await friends.tap(anna, group, cards.plain("gangs"))
    assert cards.plain("gangs.about") in friends.having(anna, group, "✓ " + cards.plain("gangs")).text
    service, id = friends.stack.campaigns, friends.campaign.id
    with pytest.raises(Refused) as unknown:
        service.set_scenario(id, anna.id, "../winter")
    await friends.command(anna, "/begin")
    with pytest.raises(Refused) as late:
        service.set_scenario(id, anna.id, "winter")
    assert (unknown.value.refusal.reason, late.value.refusal.reason) == (
        Reason.UNKNOWN,
        ServiceReason.ALREADY_BEGUN,
    )
    world = friends.campaign.world
    assert (world.edition.scenario, world.characters[0].sheet) == ("gangs", sheet)
    assert world.shelter.house in LIBRARIES["gangs"].houses
    assert any(cards.plain("gangs.opening") in (message.text or "") for message in anna.sees(group))
