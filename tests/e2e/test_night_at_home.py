"""A night's private scenes, through the real bot."""

from tests.e2e.players import gather, tap
from tests.e2e.staging import fresh_morning, stage
from tests.harness import run_stack


def answer(user):
    """The last option of a scene, which stands above the way to the player's own screen."""
    message = user.sees(user.private)[-1]
    return message, message.buttons[-2]


async def test_a_night_scene_comes_in_silence_is_played_in_one_message_and_lapses_kindly(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("engine.rules.private.dealing.PAIR_CHANCE", 0)
    async with run_stack(tmp_path) as bot:
        group, (anna, boris, *_) = await gather(bot)

        async def until(name):
            while bot.campaign(group).world.stage != name:
                await bot.skip(group)

        def at_home(world):
            fresh_morning(world)
            for who in world.characters:
                who.plan.role = "floor"

        await until("evening")
        await stage(bot, group, at_home)
        before = len(anna.sees(anna.private))
        await bot.skip(group)
        scene, ignored = anna.sees(anna.private)[-1], answer(boris)
        assert len(anna.sees(anna.private)) == before + 1 and "🌙" in scene.text
        assert [call.silent for call in bot.tg.calls if call.new_message and call.chat_id == anna.id][-1]

        calls = len(bot.tg.calls)
        while len(anna.sees(anna.private)[-1].buttons) > 1:
            await tap(bot, anna, *answer(anna))
        assert len(anna.sees(anna.private)) == before + 1 and "▸" in anna.sees(anna.private)[-1].text
        assert not any(call.chat_id == group.id for call in list(bot.tg.calls)[calls:])
        assert any(event.kind == "night_choice" for event in bot.campaigns.journal(bot.campaign(group).id))

        await until("evening")
        await bot.skip(group)
        assert "минута уже прошла" in await tap(bot, boris, *ignored)
        assert any("будут и другие ночи" in message.text for message in boris.sees(boris.private))
        assert bot.tg.refusals == []
