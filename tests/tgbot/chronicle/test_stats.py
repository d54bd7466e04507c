from copy import deepcopy

from engine.rules import achievements, game
from engine.rules.dealing import replays
from engine.rules.state.replay import Replay
from tests.texts import RU, texts_of
from tests.tgbot.chronicle.played import played
from tests.tgbot.views.phone import height, viewer_of, visible_text
from tgbot.outbound import parts
from tgbot.viewers import viewer
from tgbot.views import stats

A_SCREEN_AND_A_HALF = 45


def mixed():
    won = next(c for c in map(played, range(20)) if achievements.outcome(c.world) == "won")
    return [campaign.snapshot() for campaign in (won, played(0, "idle"), played(0, phases=8), won)]


def viewers(campaigns):
    return [viewer_of(campaign) for campaign in campaigns]


def test_a_group_sees_its_outcomes_its_days_and_its_records():
    campaigns = mixed()
    text = visible_text(stats.of_group(RU, viewers(campaigns))).replace("\N{NO-BREAK SPACE}", " ")
    assert f"4 осады, {sum(campaign.world.day for campaign in campaigns)} д" in text
    assert "🕊 выстояли 2 · 🖤 не выстояли 1 · 📖 не доиграли 1" in text
    best = max(campaigns[0].world.characters, key=lambda who: who.deeds.get("sorties", 0))
    assert f"{stats.deed(RU, 'sorties', best.deeds['sorties'])} — Игрок {best.player}" in text


def test_a_person_sees_what_is_earned_first_and_the_rest_folded_as_goals():
    campaigns = mixed()
    player = next(who.player for who in campaigns[0].world.founders if who.alive)
    earned, goals = stats.of_player(RU, viewers(campaigns), player).text.split("Ещё впереди")
    assert goals.startswith("</b>\n<blockquote expandable>")
    progress = achievements.progress([campaign.world for campaign in campaigns], player)
    assert any(so_far.earned for so_far in progress.values())
    for name, so_far in progress.items():
        title = f"<b>{stats.title(RU, name)}</b>"
        assert (title in earned, title in goals) == (so_far.earned, not so_far.earned)


def test_a_host_who_never_played_is_told_how_to_begin():
    text = visible_text(stats.of_player(RU, viewers(mixed()), 99))
    assert RU.plain("stats-none-own") in text
    assert f"0 из {len(achievements.NEEDED)}" in text


def test_a_hundred_campaigns_and_a_crowd_of_players_are_still_one_short_message():
    campaigns = []
    for number in range(100):
        campaign = deepcopy(played(number % 20)._replace(journal=[]))
        for who in campaign.world.characters[1:]:
            who.player = 100 * number + who.id + 1
        names = dict.fromkeys(achievements.players(campaign.world), "<b>Константин Константинов"[:24])
        campaigns.append(campaign.snapshot(names=names))
    for screen in (
        stats.of_group(RU, viewers(campaigns)),
        stats.of_player(RU, viewers(campaigns), 1),
        stats.of_player(RU, viewers(mixed()), 1),
    ):
        assert parts.fits(screen.text)
        assert height(screen) <= A_SCREEN_AND_A_HALF
    assert "<b>Константин" in visible_text(stats.of_group(RU, viewers(campaigns)))


def test_a_forgotten_players_record_stays_with_the_character():
    campaign = deepcopy(played(0))
    for player in achievements.players(campaign.world):
        game.forget(campaign.world, player)
    text = visible_text(stats.of_group(RU, viewers([campaign.snapshot()])))
    assert "Рекорды" in text
    assert "игрок" not in text.lower()


def test_a_campaign_called_off_on_its_first_day_is_in_nobodys_record():
    false_start = viewers([played(0, phases=0).snapshot()])
    assert stats.of_group(RU, false_start) == stats.of_group(RU, [])
    assert stats.of_player(RU, false_start + viewers(mixed()), 1) == stats.of_player(RU, viewers(mixed()), 1)


def test_results_are_told_by_scenario_and_a_replay_is_marked():
    summer = deepcopy(played(0, "idle", scenario="summer"))
    summer.world.replay = Replay(1, replays.terms_of(summer.world), by_link=True)
    seen = [*viewers(mixed()), viewer(texts_of("summer"), summer.snapshot())]
    text = visible_text(stats.of_group(RU, seen))
    assert f"{RU.cards.plain('winter')}: 🕊 2 из 3\nСухое лето: 🕊 0 из 1 · 🔁 1 повтор\n" in text
    assert text.count("🔗 по ссылке") == 1
