import pytest

from tests.servers import free_port
from tgbot.inbound import hearing, intake, polling, webhook


def hook():
    port = free_port()
    return {"webhook_url": f"http://127.0.0.1:{port}/hook", "webhook_port": port, "webhook_secret": "s3cret"}


@pytest.fixture(params=["polling", "webhook"])
def options(request, monkeypatch):
    if request.param == "polling":
        return {}
    monkeypatch.setattr(webhook, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(hearing, "BUSY_SECONDS", 0.02)
    return hook()


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(polling, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(hearing, "RECORD_SECONDS", 0.01)
    monkeypatch.setattr(intake, "RENEWAL_SECONDS", 0.05)
    monkeypatch.setattr(intake, "TRIALS_SECONDS", 0.05)
