"""Someone who reads English at a Russian table follows all that the group sees, and takes part."""

import re

import pytest

RUSSIAN = re.compile("[А-яЁё]")


@pytest.fixture
async def bob(friends):
    await friends.command(friends.boris, "/language en", friends.boris.private)
    return friends.boris


async def seat(friends, bob):
    await friends.knock(bob)
    await friends.browse(bob, "Pick one for me")


async def begin(friends, bob):
    await friends.gather(friends.anna, friends.vera)
    await seat(friends, bob)
    await friends.command(friends.anna, "/begin")


async def news(friends, user):
    """The first answer to /me."""
    before = len(user.sees(user.private))
    await friends.command(user, "/me", user.private)
    return user.sees(user.private)[before + 1]


async def tap(friends, user, message, label):
    answer = await user.tap(message, label)
    await friends.stack.idle()
    return answer.text


async def test_the_lobby_is_read_before_joining_and_joined_and_started_from_the_copy(friends, bob):
    await friends.gather(friends.anna, friends.vera)
    await friends.command(bob, "/me")
    await friends.tap(bob, friends.group, "📰")
    lobby = friends.last(bob, friends.group)
    assert lobby.ephemeral and all(part in lobby.text for part in ("Winter Siege", "10 min a turn", "Вера"))
    await tap(friends, bob, lobby, "Join")
    assert friends.last(bob).button("📰")
    await friends.browse(bob, "Pick one for me")

    await friends.command(friends.vera, "/begin")
    lobby = await news(friends, bob)
    assert "Start the game?" in lobby.text
    assert not RUSSIAN.search(" ".join(button.text for button in lobby.buttons))
    await tap(friends, bob, lobby, "Settings")
    assert "Settings" in friends.last(bob).text
    await tap(friends, bob, lobby, "Start")
    assert friends.campaign.status == "running"


async def test_the_next_lobby_of_a_group_is_shown_to_whoever_is_still_in_it(friends, bob):
    anna = friends.anna
    await begin(friends, bob)
    await friends.command(anna, "/endgame")
    await friends.tap(anna, friends.group, "Да, закончить")
    await friends.gather(anna)
    await tap(friends, bob, await news(friends, bob), "Join")
    assert friends.campaign.world.seat(bob.id)

    await friends.command(anna, "/endgame")
    await friends.tap(anna, friends.group, "Да, закрыть")
    bob.leave(friends.group)
    await friends.gather(anna)
    assert "lobby" not in (await news(friends, bob)).text


async def test_an_extension_and_a_pause_are_voted_on_and_told(friends, bob):
    await begin(friends, bob)
    await friends.command(friends.vera, "/extend")
    assert await tap(friends, bob, await news(friends, bob), "Extend") == "Deadline extended by 10 min."
    await friends.command(friends.vera, "/pause")
    told = await news(friends, bob)
    assert "Extensions left: 9" in told.text and "Pause the game?" in told.text
    await tap(friends, bob, told, "Pause")
    told = await news(friends, bob)
    assert "Paused" in told.text and "Extensions left: 9" in told.text
    assert "1 of" in await tap(friends, bob, told, "Resume")


@pytest.mark.parametrize("motion", ["end", "ease_gentle", "master"])
async def test_every_open_vote_comes_with_its_button(friends, bob, motion):
    await begin(friends, bob)
    service, run = friends.stack.campaigns, friends.stack.app.context.run
    if motion == "master":
        await friends.command(friends.anna, "/gm")
    else:
        await run(service.ask, friends.campaign.id, friends.vera.id, motion)
    await friends.stack.idle()
    told = await news(friends, bob)
    assert "🗳" in told.text and told.button("Withdraw")
    await tap(friends, bob, told, told.buttons[0].text)
    if motion == "end":
        await friends.browse(bob, "Yes, end")
    assert all(bob.id in ballot.votes for ballot in friends.campaign.ballots)


async def test_the_masters_offer_is_told_and_taken_up(friends, bob):
    anna = friends.anna
    await friends.gather(anna, friends.vera, friends.gleb)
    await seat(friends, bob)
    await friends.command(anna, "/gm")
    await friends.command(anna, "/begin")
    await friends.command(anna, "/gm", anna.private)
    await friends.browse(anna, "Ещё", "Передать", "Любому")
    told = await news(friends, bob)
    assert "offering the seat" in told.text
    await tap(friends, bob, told, "Take the master")
    assert [(each.motion, each.target) for each in friends.campaign.ballots] == [("master", bob.id)]
    assert "offering the seat" not in (await news(friends, bob)).text


async def test_a_vote_can_be_cast_while_the_house_sleeps(friends, bob):
    await friends.gather(friends.anna, friends.vera, length="день за днём")
    await seat(friends, bob)
    await friends.command(friends.anna, "/begin")
    await friends.tap(friends.anna, friends.group, "Готово")
    while friends.campaign.world.stage != "sleep":
        await friends.stack.skip(friends.group)
    await friends.command(friends.vera, "/pause")
    own = await friends.command(bob, "/me", bob.private)
    await tap(friends, bob, own, "Pause")
    assert friends.campaign.status == "paused"
