from engine.content import Pack


def test_a_stored_pack_comes_back_by_its_hash(play):
    packs, pack = play.service.packs, Pack({"cards.toml": "a = 1\0", "cards.ftl": "a = Свеча"})
    assert packs.get(pack.hash) is None
    packs.add(pack)
    packs.add(pack)
    assert packs.get(pack.hash).files == pack.files
