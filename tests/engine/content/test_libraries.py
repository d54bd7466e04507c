import pytest

from engine.content import ContentError, Edition, Libraries, Pack, shipped
from engine.content.pack_cards import library_with


def pack_of(theft):
    return Pack(
        {"zz.toml": f"raids.zz_{theft} = {{ theft = {theft}, wounds = 0 }}", "zz.ftl": f"zz_{theft} = Стук"}
    )


def edition(*packs):
    return Edition(packs=tuple(pack.hash for pack in packs))


def test_a_pack_is_known_by_what_it_holds_and_cannot_be_changed():
    files = {"a.toml": "", "b.ftl": "b = 1"}
    pack = Pack(files)
    assert pack.hash == Pack(dict(reversed(files.items()))).hash
    files["b.ftl"] = "b = 2"
    assert pack.hash not in (Pack(files).hash, Pack({"a.toml": "", "c.ftl": "b = 1"}).hash)
    assert pack.texts(".ftl") == {"b.ftl": "b = 1"}
    with pytest.raises(TypeError):
        pack.files["b.ftl"] = "b = 2"


def test_the_latest_libraries_are_kept_within_the_budget_and_share_their_packs():
    one, two = pack_of(1), pack_of(2)
    stored = {pack.hash: dict(pack.files) for pack in (one, two)}
    libraries = Libraries(lambda digest: Pack(stored[digest]), budget=120_000)
    both = libraries.of(edition(one, two))
    assert both.packs == (one, two)
    assert both.raids.keys() - shipped().library.raids.keys() == {"zz_1", "zz_2"}
    alone = libraries.of(edition(one))
    assert alone.raids["zz_1"] is both.raids["zz_1"]
    assert libraries.of(Edition(language="en", packs=(one.hash, two.hash))) is both
    libraries.of(edition(two))
    assert libraries.of(edition(one, two)) is both
    assert libraries.of(edition(one)) is not alone
    assert libraries.of(Edition()) is shipped().library


def test_a_library_with_packs_shares_all_that_they_leave_alone():
    pack = Pack({"a.toml": 'trials.zz = { where = "morning", nodes.start = {} }'})
    own, base = library_with("winter", [pack]), shipped().library
    assert own.raids is base.raids and own.fate_deck is base.fate_deck
    assert own.home_trials["night"] is base.home_trials["night"]
    assert own.home_trials["morning"].keys() - base.home_trials["morning"].keys() == {"zz"}
    assert all(own.stories[name] is card for name, card in base.stories.items())
    assert "zz" in own.stories and "zz" not in base.stories and "zz" not in base.trials


def test_a_packs_card_is_dealt_only_where_its_season_and_all_that_it_hangs_on_are():
    cards = """
        events.zz_snow = { cold = 1, seasons = ["winter"], do.remember = "zz_snowed" }
        fate.zz_drift = { when.flag = "zz_snowed", do = {} }
        exploration.zz_barge = { place = "river_port", nodes.start = {} }
        events.zz_noise.cold = 0
    """

    def dealt(scenario):
        library = library_with(scenario, [Pack({"a.toml": cards})])
        return {name for name in (*library.events, *library.fate, *library.stories) if name.startswith("zz")}

    assert dealt("winter") == {"zz_snow", "zz_drift", "zz_barge", "zz_noise"}
    assert dealt("summer") == {"zz_noise"}


@pytest.mark.parametrize(
    ("unknown", "problem"),
    [
        (Edition(scenario="flood"), "no-scenario.*flood"),
        (Edition(packs=("f00",)), "no-pack.*f00"),
    ],
)
def test_an_unknown_edition_is_refused(unknown, problem):
    with pytest.raises(ContentError, match=problem):
        Libraries().of(unknown)
