import pytest

from engine.content import ContentError
from tests.packs import EXAMPLE
from tgbot.cli import content
from tgbot.text.faults import in_english


def test_check_says_what_it_has_read_and_when_it_has_read_nothing(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(content, "proofread_all", list)  # the shipped cards have a test of their own
    texts, cards = EXAMPLE.files.values()
    (tmp_path / "RAIDS.FTL").write_text(texts, encoding="utf-8")
    (tmp_path / "._raids.toml").write_bytes(b"\xff")
    (tmp_path / "raids.toml.txt").write_text(cards, encoding="utf-8")
    with pytest.raises(ContentError) as refused:
        content.check(tmp_path)
    assert in_english(refused.value.faults) == [
        "raids.toml.txt: not read because of how its name ends; rename it to raids.toml"
    ]
    (tmp_path / "raids.toml.txt").rename(tmp_path / "raids.toml")
    content.check(tmp_path)
    assert "4 of them are yours, from RAIDS.FTL, raids.toml." in capsys.readouterr().out
