import pytest

from engine.campaigns.admin.backup import backup, restore
from engine.campaigns.records import Person, ServiceReason
from engine.content import Pack, card_files, shipped
from engine.rules.state.moves import Move, Refused
from tests.engine.campaigns.harness import GROUP, Harness
from tests.packs import EXAMPLE, as_checked, renamed

ANNA, BORIS = 7001, 7002
PILGRIM = Pack(
    {"a.toml": 'presets.pilgrim = { gender = "f", calling = "medic", traits = ["smoker", "big_eater"] }'}
)


def shelve(play, pack, name="mine", owner=ANNA):
    return play.service.packs.shelve(owner, name, as_checked(pack)).key


def reason_of(call, *arguments):
    with pytest.raises(Refused) as refused:
        call(*arguments)
    return refused.value.refusal.reason


def test_a_person_and_a_chat_have_only_so_many_packs(play):
    choice, keys = play.service.pack_choice, [shelve(play, renamed(f"p{n}"), f"p{n}") for n in range(20)]
    assert reason_of(shelve, play, EXAMPLE) == ServiceReason.TOO_MANY_PACKS
    assert play.service.packs.get(EXAMPLE.hash) is None
    assert shelve(play, EXAMPLE, "p0") == keys[0]
    assert play.service.packs.get(renamed("p0").hash) is None
    for key in keys[:8]:
        choice.switch(GROUP, key, True)
    assert reason_of(choice.switch, GROUP, keys[8], True) == ServiceReason.TOO_MANY_PACKS_ON
    choice.switch(GROUP, keys[0], False)
    choice.switch(GROUP, keys[8], True)
    assert {each.key for each in choice.in_chat(GROUP) if each.on} == set(keys[1:9])


def test_two_packs_with_a_name_in_common_are_never_on_together(play):
    choice, first, second = (
        play.service.pack_choice,
        shelve(play, EXAMPLE, "a"),
        shelve(play, renamed("b"), "b"),
    )
    choice.switch(GROUP, first, True)
    choice.switch(GROUP, second, True)
    shelve(play, Pack({"b.toml": 'fate.other.do.remember = "postman_fed"'}), "b")
    assert choice.names_for(GROUP) == {EXAMPLE.hash: "a"}
    assert reason_of(choice.switch, GROUP, second, True) == ServiceReason.PACKS_CLASH


def test_a_copy_is_not_changed_by_its_author_and_the_choice_follows_a_group_to_its_new_id(play):
    service = play.service
    copy = service.packs.take(BORIS, shelve(play, EXAMPLE))
    service.pack_choice.switch(GROUP, copy.key, True)
    shelve(play, renamed("later"))
    service.chats.migrated(GROUP, GROUP - 5)
    assert service.pack_choice.names_for(GROUP - 5) == {EXAMPLE.hash: "mine"}


def test_a_lobby_keeps_the_pack_of_a_character_that_was_taken(play):
    service, key = play.service, shelve(play, PILGRIM)
    service.pack_choice.switch(GROUP, key, True)
    id = service.open_lobby(GROUP, Person(BORIS, "Борис")).id
    service.play(id, Person(BORIS, "Борис"), Move("preset", "pilgrim"))
    service.packs.remove(ANNA, key)
    assert service.begin(id, BORIS).world.content.packs == (PILGRIM,)


def test_a_file_pairs_with_its_namesake_or_with_the_only_single_one(play):
    hold = play.service.pack_drafts.hold
    assert hold(ANNA, "a.toml", b"1") == {"a.toml": b"1"}
    assert hold(BORIS, "a.ftl", b"2") == {"a.ftl": b"2"}
    assert hold(ANNA, "texts.ftl", b"3") == {"a.toml": b"1", "texts.ftl": b"3"}
    assert hold(ANNA, "b.ftl", b"4") == {"b.ftl": b"4"}
    assert hold(ANNA, "A.FTL", b"5") == {"a.toml": b"1", "A.FTL": b"5"}


def test_a_backup_holds_the_shelves_and_after_forgetting_holds_nothing_of_the_author(play, tmp_path):
    service = play.service
    service.pack_choice.switch(GROUP, shelve(play, EXAMPLE, "Тайное имя"), True)
    service.pack_drafts.hold(ANNA, "draft.ftl", "Черновик".encode())
    id = service.open_lobby(GROUP, Person(BORIS, "Борис")).id
    service.play(id, Person(BORIS, "Борис"), Move("preset"))
    service.begin(id, BORIS)
    service.ask(id, BORIS, "end")
    backup(service.db, tmp_path / "before")
    restored = Harness(f"sqlite:///{tmp_path}/restored.db").service
    restore(restored.db, tmp_path / "before")
    assert restored.pack_choice.names_for(GROUP) == {EXAMPLE.hash: "Тайное имя"}
    restored.db.close()

    service.people.forget(ANNA)
    backup(service.db, tmp_path / "after")
    for trace in ("Тайное имя", "Черновик", "Почтальон", "An example pack"):
        assert trace.encode() in (tmp_path / "before").read_bytes()
        assert trace.encode() not in (tmp_path / "after").read_bytes()
    assert "postman" in play.another_process().get(id).world.content.guests


def test_a_pack_that_nothing_holds_is_pruned(play):
    service = play.service
    service.packs.set_operators(["a", "b"], {"a": as_checked(EXAMPLE), "b": as_checked(renamed("b"))})
    service.packs.set_operators(["b"], {})
    service.store.now = lambda: service.now() + 2 * 3600
    service.pack_upkeep.prune()
    assert service.packs.get(EXAMPLE.hash) is None and service.packs.get(renamed("b").hash)


def test_a_large_pack_is_parsed_while_no_lock_is_held(play, monkeypatch):
    parse, locked = card_files.parse, []
    # Each database has a pack of its own, since a process parses one only once.
    parts = (renamed(f"large{n}_{play.service.db.postgres:d}").files for n in range(9))
    key = shelve(play, Pack({f"{n}{name}": part[name] for n, part in enumerate(parts) for name in part}))
    play.service.pack_choice.switch(GROUP, key, True)
    shipped()
    in_transaction = play.service.db.peewee.in_transaction
    monkeypatch.setattr(card_files, "parse", lambda texts: locked.append(in_transaction()) or parse(texts))
    (lobby,) = play.service.together([lambda: play.service.open_lobby(GROUP, Person(ANNA, "Анна"))])
    assert lobby.world.edition.packs and locked and not any(locked)
