import pytest

from tests.engine.campaigns.harness import Harness


@pytest.fixture
def play_with_scenes(database_url):
    harness = Harness(database_url)
    yield harness
    harness.service.db.close()


@pytest.fixture
def play(play_with_scenes, monkeypatch):
    """With no private scenes, whose messages would depend on the cards that are dealt."""
    monkeypatch.setattr("engine.rules.private.dealing.MOST_SCENES", 0)
    return play_with_scenes
