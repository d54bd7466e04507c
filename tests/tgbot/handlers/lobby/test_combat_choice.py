from engine.campaigns.admin.export import export
from tests.texts import RU


async def test_the_host_chooses_tactical_fights_and_the_rules_then_explain_them(friends):
    anna, boris, group, label = friends.anna, friends.boris, friends.group, RU.plain("combat-wanderers")
    await friends.gather(anna)
    assert friends.campaign.world.setup.combat == "rulebook"
    assert "только ведущий" in await friends.tap(boris, group, label)
    await friends.tap(anna, group, label)
    assert RU.plain("combat-wanderers.line") in friends.having(anna, group, "✓ " + label).text
    await friends.command(anna, "/begin")
    assert export(friends.stack.campaigns, group.id, lambda world, preset: preset)["combat"] == "wanderers"
    await friends.command(anna, "/rules")
    await friends.tap(anna, group, RU.plain("reference-fight"))
    assert "инициатив" in friends.having(anna, group, RU.plain("reference-conduct")).text
