from locales import Catalog, sources


def test_the_original_is_parsed_only_for_a_language_that_lacks_something(tmp_path, monkeypatch):
    for language, text in {"ru": "a = а\n .b = б", "en": "a = a\n    .b = b", "de": "a = ä"}.items():
        (tmp_path / language / "interface").mkdir(parents=True)
        (tmp_path / language / "interface" / "a.ftl").write_text(text, "utf-8")
    made = []
    monkeypatch.setattr(sources, "Catalog", lambda code, *rest: made.append(code) or Catalog(code, *rest))
    assert sources.languages(tmp_path) == ("ru", "de", "en")
    assert sources.catalog(tmp_path, "en", sources.interface).plain("a.b") == "b" and made == ["en"]
    begun = sources.catalog(tmp_path, "de", sources.interface)
    assert (begun.plain("a"), begun.plain("a.b"), "a.b" in begun, "c" in begun) == ("ä", "б", True, False)
