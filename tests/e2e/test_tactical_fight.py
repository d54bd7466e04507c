"""A tactical fight of two players, by its buttons."""

from engine.campaigns.outbox.party import PATIENCE
from engine.content.terms import Foes
from engine.rules.scenes.fighting import fight
from tests.e2e.players import labelled
from tests.e2e.test_scene_buttons import house  # noqa: F401


async def test_the_turn_passes_by_initiative_and_a_stance_plays_for_the_silent(house):  # noqa: F811
    anna, boris = house.anna, house.boris
    await house.go_out(anna, boris)

    def brawl(site):
        site.world.setup.combat = "wanderers"
        site.away.bag, site.world.dice.loaded = {"pistol": 1, "ammo": 3}, [8, 9, 1, 2]
        for who in site.present:
            who.sheet.prowess, who.stance = 0, "aggressive"
        fight.start(site, Foes(arms=("pistol", "knife")))

    await house.meet(brawl, 2, 1, 6, 1)
    assert labelled(house.scene(boris), "По всем") and not labelled(house.scene(anna), "По всем")
    await house.out(boris, "Сменить цель", "Из пистолета")
    assert "🩸 1 из 3" in house.scene(anna).text and not labelled(house.scene(anna), "Из пистолета")
    await house.bot.advance(PATIENCE)
    await house.out(boris, "Не ждать ответа")
    assert house.world.sortie.stack.prompt.topic != "fight"
    assert "Противник падает" in house.scene(boris).text
