from engine.campaigns.admin.backup import backup, restore
from engine.campaigns.admin.export import export
from engine.content import Edition, Pack
from tests.engine.campaigns.harness import GROUP, Harness

PACK = Pack({"zz.toml": "raids.zz_knock = { theft = 5, wounds = 0 }"})


def test_a_campaign_keeps_its_pack_beside_a_plain_one_in_another_process_and_in_a_backup(play, tmp_path):
    edition = Edition(language="en", packs=(PACK.hash,))
    play.service.packs.add(PACK)
    plain, packed = play.start(chat=GROUP - 1), play.lobby(edition=edition)
    backup(play.service.db, tmp_path / "backup")
    restored = Harness(f"sqlite:///{tmp_path}/restored.db").service
    restore(restored.db, tmp_path / "backup")

    for service in (play.another_process(), restored):
        world = service.begin(packed, service.get(packed).host).world
        assert (world.edition, world.content.packs, world.content.raids["zz_knock"].theft) == (
            edition,
            (PACK,),
            5,
        )
        assert "zz_knock" not in service.get(plain).world.content.raids
        exported = export(service, GROUP, lambda _, preset: preset)
        assert [exported[key] for key in ("language", "scenario", "packs")] == [
            "en",
            "winter",
            [{"hash": PACK.hash, "name": ""}],
        ]
        service.db.close()
