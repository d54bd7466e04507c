import pytest

from tests.engine.rules.kit import laid_table


@pytest.fixture
def lobby():
    """A table at which nobody has sat down yet."""
    with laid_table() as table:
        yield table


@pytest.fixture
def table(lobby):
    """The first round of the first day."""
    return lobby.begin()
