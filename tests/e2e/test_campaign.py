"""Whole campaigns through the emulator, the bot and the Celery worker."""

import json

from tests.e2e.players import Table, gather, styled, tap, with_buttons
from tests.harness import run_stack, shelterbot


async def test_four_people_who_know_only_the_buttons_finish_a_campaign(tmp_path):
    async with run_stack(tmp_path) as stack:
        group, users = await gather(stack)
        table = Table(stack, group, users)
        for phase in range(120):
            if table.over:
                break
            await table.play_a_phase()
            if phase == 9:
                await stack.restart()
        assert table.over
        assert stack.tg.refusals == []
        exported = json.loads((await shelterbot(stack.tg, tmp_path, "export", f"--chat={group.id}")).output)

    kinds = [entry["kind"] for entry in exported["journal"]]
    assert exported["status"] == "finished"
    assert {"sortie_choice", "raid_resolved", "ending"} <= set(kinds)
    assert [entry["seq"] for entry in exported["journal"]] == list(range(1, len(kinds) + 1))
    assert {character["player_id"] for character in exported["characters"]} >= {user.id for user in users}
    boards = [message for message in group.messages if message.buttons and not message.ephemeral]
    assert [message for message in boards if "Готово" in [b.text for b in message.buttons]] == []


async def test_a_campaign_advances_with_nobody_tapping_and_then_asks_once(tmp_path):
    async with run_stack(tmp_path) as stack:
        group, (anna, *_) = await gather(stack, pace="1s")
        await stack.until(lambda: stack.campaign(group).status == "paused", timeout=90)
        await stack.idle()
        campaign = stack.campaign(group)
        assert (campaign.world.day, campaign.pause_reason) == (2, "silence")
        assert "raid_resolved" in {event.kind for event in stack.campaigns.journal(campaign.id)}
        assert any("Сыграно по умолчанию" in message.text for message in group.messages)

        question = with_buttons(anna, group)
        await tap(stack, anna, question, styled(question, "success")[0])
        assert stack.campaign(group).status == "running"
        assert stack.tg.refusals == []


async def test_one_person_plays_a_whole_campaign_in_the_private_chat(tmp_path):
    async with run_stack(tmp_path) as stack:
        anna = stack.tg.user("Анна")
        for command in ("/newgame 10m", "/begin"):
            anna.command(anna.private, command)
            await stack.idle()
        assert len(stack.campaign(anna.private).world.owned_by(anna.id)) == 4
        while stack.campaign(anna.private).status != "finished":
            boards = [m for m in anna.sees(anna.private) if "Моё" in " ".join(b.text for b in m.buttons)]
            moving_on = styled(boards[-1], "success")
            await (tap(stack, anna, boards[-1], moving_on[0]) if moving_on else stack.skip(anna.private))
        assert stack.campaign(anna.private).world.ending
        assert stack.tg.refusals == []
