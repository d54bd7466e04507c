from engine.campaigns.admin.backup import backup, restore
from engine.campaigns.records import Pace
from tests.engine.campaigns.harness import ANNA, BORIS, GROUP, Harness


def test_choices_follow_a_group_to_its_new_id_and_into_a_backup(play, tmp_path):
    languages = play.service.languages
    play.start()
    assert [languages.offer(ANNA.id), languages.offer(ANNA.id)] == [True, False]
    languages.set_for_group(GROUP, "en")
    languages.set_own(BORIS.id, "ru", "ru")
    assert not languages.offer(BORIS.id)
    play.service.chats.migrated(GROUP, moved := GROUP - 1)
    play.ask(ANNA, "end")
    backup(play.service.db, tmp_path / "backup")
    restored = Harness(f"sqlite:///{tmp_path}/restored.db").service
    restore(restored.db, tmp_path / "backup")

    for service in (play.service, restored):
        assert service.languages.groups_of(BORIS.id) == [moved]
        assert service.languages.chosen(BORIS.id, BORIS.id) == ("ru", "en")
        solo = [service.open_lobby(person.id, person).world.edition.language for person in (ANNA, BORIS)]
        assert solo == ["en", "ru"]
        # Her newest table has not chosen.
        assert service.open_lobby(GROUP, ANNA).world.edition.language == "ru"
        assert service.languages.chosen(ANNA.id, ANNA.id) == ("", "")
        service.languages.set_own(BORIS.id, "", "ru")
        assert service.in_chat(BORIS.id).world.edition.language == "en"
    restored.db.close()


def test_a_change_redraws_what_is_open_for_those_whom_it_concerns(play_with_scenes):
    play, languages = play_with_scenes, play_with_scenes.service.languages
    play.start(pace=Pace())
    languages.set_own(BORIS.id, "ru", "ru")
    opened = {
        (each.kind, each.player) for each in play.go_out(ANNA, BORIS) if each.kind in ("sortie", "scenes")
    }
    assert {kind for kind, _ in opened} == {"sortie", "scenes"}

    languages.set_for_group(GROUP, "en")
    redrawn = play.send()
    assert {(each.kind, each.player) for each in redrawn} == opened - {("sortie", BORIS.id)} | {
        ("board", None)
    }
    assert all(each.message_id for each in redrawn)
    languages.set_own(BORIS.id, "en", "ru")
    assert [(each.kind, each.campaign.languages) for each in play.send()] == [("sortie", {BORIS.id: "en"})]
