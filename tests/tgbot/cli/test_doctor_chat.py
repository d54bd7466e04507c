"""`doctor --chat` against the emulator."""

import re

import pytest


@pytest.fixture
def doctor(command, tg):
    async def run(chat_id):
        status, output = await command("doctor", f"--chat={chat_id}", SEND_RATE_FACTOR=1000)
        assert not [word for word in (tg.token.partition(":")[2], "Анна", "Подвал") if word in output]
        assert not tg.counts["getUpdates"] and not [call for call in tg.calls if call.loud]
        rows = re.findall(r"^\| +\d+ \| (.*?) +\| (.*?) +\| (.*) \|$", output, re.MULTILINE)
        return status, {feature: (result, note) for feature, result, note in rows}

    return run


def not_ok(table):
    return {feature: result for feature, (result, _) in table.items() if result != "ok"}


async def test_an_admin_bot_tries_everything_and_leaves_nothing(doctor, tg, anna, group):
    group.promote(tg.bot)
    tg.faults.flood("sendPhoto", retry_after=1)
    status, table = await doctor(group.id)
    assert (status, len(table)) == (0, 15)
    assert not_ok(table) == {"Long ephemeral edits": "missing", "Toasts": "not tried"}
    assert (tg.counts["deleteMessage"], tg.counts["deleteEphemeralMessage"]) == (7, 1)
    assert anna.sees(group) == []


async def test_what_needs_a_tap_or_a_group_is_not_claimed(doctor, anna, group):
    anna.command(anna.private, "/start")
    for chat, why in ((group, "make the bot an admin"), (anna.private, "only in groups")):
        status, table = await doctor(chat.id)
        assert status == 0 and set(not_ok(table).values()) == {"not tried"}
        assert why in table["Ephemeral menus"][1]


async def test_an_old_servers_public_menu_is_deleted_at_once(doctor, tg, anna, group):
    tg.knows_ephemerals = False
    status, table = await doctor(group.id)
    methods = [call.method for call in tg.calls]
    assert (status, table["Ephemeral menus"][0], anna.sees(group)) == (0, "missing", [])
    assert methods[methods.index("getChatAdministrators") :][1:3] == ["sendMessage", "deleteMessage"]


async def test_refusals_are_quoted_and_so_is_what_could_not_be_deleted(doctor, tg, group):
    group.deny("photo")
    tg.faults.error("deleteMessage", code=400, description="Bad Request: message can't be deleted")
    status, table = await doctor(group.id)
    assert status == 1 and "not enough rights to send photos" in table["Photos"][1]
    assert (table["Downloads"][0], table["Files"][0]) == ("not tried", "ok")
    assert table["Cleaning up"][1].startswith("1 left")


async def test_a_wrong_chat_is_one_row(doctor, group):
    status, table = await doctor(-5)
    assert status == 1 and list(table) == ["The chat"] and "chat not found" in table["The chat"][1]
    old = group.id
    group.migrate()
    assert f"Use --chat={group.id}" in str((await doctor(old))[1])
