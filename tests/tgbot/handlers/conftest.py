import pytest

from tests.harness import run_stack
from tests.tgbot.handlers.friends import Friends


@pytest.fixture
async def friends(tmp_path):
    async with run_stack(tmp_path, min_phase_seconds=30) as stack:
        friends = Friends(stack)
        await stack.idle()
        yield friends
        await stack.idle()
