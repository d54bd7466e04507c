import pytest

from engine.content import ContentError, Pack
from tests.packs import TRANSLATED
from tgbot.proofread import sandbox


async def test_the_example_passes_in_a_process_of_its_own():
    checked = await sandbox.check_pack(TRANSLATED)
    assert (checked.pack, checked.cards, checked.scenario) == (TRANSLATED, 4, False)
    assert {"postman", "postman_fed"} < set(checked.names)


async def test_a_check_that_does_not_end_in_time_is_a_fault(monkeypatch):
    monkeypatch.setattr(sandbox, "WAITING_SECONDS", 0.001)
    with pytest.raises(ContentError) as refused:
        await sandbox.check_pack(Pack({"a.toml": ""}))
    assert [fault.cause for fault in refused.value.faults] == ["too-heavy"]
