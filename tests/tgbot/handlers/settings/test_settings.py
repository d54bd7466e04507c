from engine.campaigns.records import Hours, Quiet


async def test_the_host_changes_the_zone_in_a_menu_that_nobody_else_sees(friends):
    anna, group = friends.anna, friends.group
    await friends.begin(anna, friends.boris, length="")
    shared = await friends.command(anna, "/settings")
    assert "только ведущий" in await friends.tap(friends.boris, group, "Часовой пояс")
    await friends.tap(anna, group, "Часовой пояс")
    await friends.tap(anna, group, "Омск")
    assert friends.campaign.pace.zone == "Asia/Omsk"
    assert friends.having(anna, group, "✓ Омск").ephemeral and shared.edits == 0


async def test_with_privacy_mode_on_a_value_is_typed_in_the_private_chat(friends):
    anna, group = friends.anna, friends.group
    await friends.command(anna, "/newgame")
    for label in ("Настройки", "Часовой пояс", "Написать"):
        await friends.tap(anna, group, label)
    assert "Europe/Berlin" in (await friends.type(anna, "Атлантида")).text
    assert "Сохранено" in (await friends.type(anna, "БЕРЛИН")).text
    assert "Берлин" in friends.having(anna, group, "Начать").text


async def test_the_hours_move_one_by_one_or_together_and_stay_in_order(friends):
    anna = friends.anna
    await friends.command(anna, "/newgame", anna.private)
    await friends.browse(anna, "Настройки", "Распорядок", "21:00", "20:30", "Написать")
    assert "19:00–23:30" in (await friends.type(anna, "6 вечера")).text
    await friends.type(anna, "10 вечера")
    await friends.browse(anna, "Назад", "+1 час")
    assert friends.stack.campaign(anna.private).pace.hours == Hours(600, 720, 900, 1080, 1200, 1380, 30)


async def test_the_command_takes_a_length_quiet_hours_or_a_zone(friends):
    anna = friends.anna
    await friends.begin(anna, friends.boris)
    await friends.command(anna, "/settings 1,5 часа")
    assert (friends.campaign.pace.phase_seconds, friends.campaign.pace.quiet) == (5400, Quiet())
    await friends.command(anna, "/settings с 22 до 7")
    await friends.command(anna, "/settings мск+2")
    before = friends.campaign.pace
    assert (before.quiet, before.zone) == (Quiet(22 * 60, 7 * 60), "Etc/GMT-5")
    assert "/settings 10m" in (await friends.command(anna, "/settings 9:30")).text
    assert "только ведущий" in (await friends.command(friends.boris, "/settings 2m")).text
    assert friends.campaign.pace == before


async def test_a_replayed_tap_does_not_switch_the_reminders_back(friends):
    anna, people = friends.anna, friends.stack.campaigns.people
    await friends.command(anna, "/settings", anna.private)
    assert (await friends.browse(anna, "включены")).button("выключены")
    await friends.stack.restart()
    friends.tg.replay()
    await friends.stack.idle()
    assert not people.profile(anna.id).reminders
    await friends.browse(anna, "выключены")
    assert people.profile(anna.id).reminders


async def test_someone_whom_the_bot_cannot_reach_is_led_to_the_private_chat(friends):
    anna = friends.anna
    friends.tg.refuse_ephemerals = True
    await friends.command(anna, "/newgame")
    await friends.tap(anna, friends.group, "Настройки")
    assert friends.last(anna).button("Темп")


async def test_a_new_lobby_remembers_the_chats_zone(friends):
    anna = friends.anna
    for command in ("/newgame 5m", "/settings Пермь", "/endgame"):
        await friends.command(anna, command)
    await friends.tap(anna, friends.group, "Да, закрыть")
    await friends.command(friends.boris, "/newgame")
    assert (friends.campaign.pace.zone, friends.campaign.pace.daily) == ("Asia/Yekaterinburg", True)
