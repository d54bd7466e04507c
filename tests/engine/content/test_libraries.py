import pytest

from engine.content import ContentError, Edition, Libraries, Pack, shipped


def pack_of(theft):
    return Pack(
        {"zz.toml": f"raids.zz_knock = {{ theft = {theft}, wounds = 0 }}", "zz.ftl": "zz_knock = Стук"}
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


def test_packs_are_laid_over_the_scenario_in_order_and_only_the_latest_libraries_are_kept():
    one, two = pack_of(1), pack_of(2)
    libraries = Libraries({one.hash: one, two.hash: two}.get, kept=1)
    both = libraries.of(edition(one, two))
    assert (both.raids["zz_knock"].theft, both.packs) == (2, (one, two))
    assert both.raids.keys() - libraries.of(Edition()).raids.keys() == {"zz_knock"}
    assert libraries.of(Edition(language="en", packs=(one.hash, two.hash))) is both
    assert libraries.of(edition(two, one)).raids["zz_knock"].theft == 1
    assert libraries.of(edition(one, two)) is not both
    assert libraries.of(Edition()) is shipped().library


@pytest.mark.parametrize(
    ("unknown", "problem"),
    [
        (Edition(scenario="flood"), "no scenario called 'flood'"),
        (Edition(packs=("f00",)), "no pack .* f00"),
    ],
)
def test_an_unknown_edition_is_refused(unknown, problem):
    with pytest.raises(ContentError, match=problem):
        Libraries().of(unknown)
