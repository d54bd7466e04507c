import socket
from unittest.mock import Mock

import pytest

from engine.startup import network

NO_NAME, NO_ROUTE = socket.gaierror(-3, "Temporary failure"), OSError(101, "Network is unreachable")


@pytest.fixture
def connect(monkeypatch):
    monkeypatch.setattr(network, "PAUSE", 0)
    monkeypatch.setattr(socket, "create_connection", Mock())
    return socket.create_connection


@pytest.mark.parametrize("at_last", [Mock(), ConnectionRefusedError()])
def test_a_remote_server_is_waited_for_until_its_machine_answers(connect, caplog, at_last):
    connect.side_effect = [NO_NAME, NO_ROUTE, TimeoutError(), at_last]
    network.wait_for("postgresql://me:hunter2@db.invalid/game")
    assert [call.args[0] for call in connect.call_args_list] == [("db.invalid", 5432)] * 4
    assert len(caplog.messages) == 1 and "hunter2" not in caplog.text


def test_the_wait_ends(connect, monkeypatch):
    monkeypatch.setattr(network, "PATIENCE", 0)
    connect.side_effect = NO_NAME
    network.wait_for("redis://cache.invalid")
    assert connect.call_count == 1


@pytest.mark.parametrize("url", ["sqlite:///game.db", "redis://localhost", "postgresql://%2Frun/game"])
def test_what_is_on_this_machine_needs_no_network(connect, url):
    network.wait_for(url)
    assert not connect.called
