import pytest

from tests.engine.campaigns.harness import Harness


@pytest.fixture
def play(database_url):
    harness = Harness(database_url)
    yield harness
    harness.service.db.close()
