"""What the private scenes cost in messages."""

import pytest

from engine.rules.private import scenes
from tests.engine.campaigns.harness import FOUR


def scene_messages(postings):
    return sorted(
        (one.chat_id, one.message_id is None, one.silent) for one in postings if one.kind == "scenes"
    )


@pytest.fixture
def night(play_with_scenes):
    play_with_scenes.start()
    play_with_scenes.to_stage("evening")
    return play_with_scenes


def test_each_gets_one_silent_message_a_night_and_none_when_it_lapses(night, monkeypatch):
    monkeypatch.setattr("engine.rules.private.dealing.PAIR_CHANCE", 0)
    for _ in range(2):
        assert scene_messages(night.to_deadline()) == [(person.id, True, True) for person in FOUR]
        night.service.health.prune()
        assert night.sql("SELECT count(*) FROM panel WHERE substr(slot, 1, 6) = 'scenes'") == [(4,)]
        day = scene_messages(night.to_stage("evening"))
        assert len(day) == sum(scene.day > night.world.nights for scene in night.world.private.scenes)


def test_the_second_of_two_is_written_to_when_asked_and_the_first_sees_the_reply(night, monkeypatch):
    monkeypatch.setattr("engine.rules.private.dealing.PAIR_CHANCE", 100)
    sent, world = scene_messages(night.to_deadline()), night.world
    pair = next(one for one in world.private.scenes if world.content.night_scenes[one.frame.card].pair)
    first, second = (next(p for p in FOUR if p.id == world.characters[who].player) for who in pair.cast)
    assert [chat for chat, *_ in sent] == [person.id for person in FOUR if person != second]

    def answer(person):
        (scene,) = scenes.asked(night.world, person.id)
        options = world.content.stories[scene.frame.card].nodes[scene.frame.node].options
        move = min(night.moves(person, "scene"), key=lambda move: options[move.what].safe)
        night.service.play(night.id, person, move)
        return scene_messages(night.send())

    assert answer(first) == [(second.id, True, True)]
    assert answer(second) == [(first.id, False, True)]
