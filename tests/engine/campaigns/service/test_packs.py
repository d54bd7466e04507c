def test_a_stored_pack_comes_back_as_it_was_first_saved(play):
    packs, files = play.service.packs, {"cards.toml": "a = 1\0", "ru/cards.ftl": "a = Свеча"}
    assert packs.files("abc") is None
    packs.save("abc", files)
    packs.save("abc", {})
    assert packs.files("abc") == files
