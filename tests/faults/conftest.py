import pytest

from tests.faults.party import Party
from tests.harness import run_stack


@pytest.fixture
async def party(tmp_path):
    async with run_stack(tmp_path) as bot:
        yield await Party.gather(bot)
