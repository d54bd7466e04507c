"""Every screen outside the phases, drawn with no chat: valid for Telegram, and fit for a phone."""

from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaigns.records import NOTICES, Ballot, Pace, Quiet
from engine.rules import game
from engine.rules.seats import builder, sheets
from engine.rules.state.moves import Move, Refused
from engine.rules.state.verbs import VerbName
from tests.texts import CONTENT, RU, TRANSLATIONS
from tests.tgbot.views.phone import LANGUAGES, flaws, height, snapshot, viewer_of, visible_text, width
from tgbot.buttons import Act, ActTap, MoveTap, Page, PageTap, decode
from tgbot.text.user_text import clean
from tgbot.views import settings_page as settings_pages
from tgbot.views.common import greetings
from tgbot.views.help import advice
from tgbot.views.lobby import text_input
from tgbot.views.lobby.lobby import lobby
from tgbot.views.pages import PAGES, REFERENCE, page_after
from tgbot.views.settings import votes
from tgbot.views.settings.notices import notice

ROW_CHARACTERS = {1: 32, 2: 16, 3: 9, 4: 6}
SCREEN_AND_A_HALF = 48


def check(screen, language="ru"):
    assert visible_text(screen) and flaws(screen, language) == []
    assert [b.text for row in screen.keyboard for b in row if width(b.text) > ROW_CHARACTERS[len(row)]] == []
    assert height(screen) <= SCREEN_AND_A_HALF, screen.text
    return screen


def taps(screen):
    return [decode(button.data) for row in screen.keyboard for button in row if button.data]


def crawl(draw, start, language="ru"):
    """Every page that can be reached from `start` by buttons, checked."""
    screens, ahead = {}, [start]
    while ahead:
        if (tap := ahead.pop()) not in screens:
            screens[tap] = check(draw(tap), language)
            ahead += [each for each in taps(screens[tap]) if isinstance(each, PageTap)]
    return list(screens.values())


def lobby_of(players):
    world = game.new_world("lobby", content=CONTENT)
    for player in range(1, players + 1):
        game.play(world, player, Move(VerbName.PRESET))
    return replace(snapshot(world), host=1, title="<Cellar>")


def begun(players):
    campaign = lobby_of(players)
    game.begin(campaign.world)
    return replace(campaign, status="running")


def builder_screens(campaign, player, language="ru"):
    viewer = viewer_of(campaign, player, language, in_menu=True)
    return crawl(lambda tap: PAGES[tap.page](viewer, tap), PageTap(campaign.id, Page.JOIN), language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reference_reaches_every_item_fitting_recipe_trait_and_skill(language):
    texts = TRANSLATIONS.outside(language)
    screens = crawl(partial(REFERENCE["rules"], texts), PageTap(0, Page.RULES), language)
    text = "\n".join(map(visible_text, screens))
    for kind in ("item", "fitting", "recipe", "trait", "skill"):
        assert [name for name in CONTENT.deck(f"{kind}s") if texts.plain(f"{kind}-{name}") not in text] == []
    assert [texts.plain("weapon-knife"), "·", "?", "·", "1", "2", "3"] in [
        line.split() for line in text.splitlines()
    ]


@pytest.mark.parametrize("campaign", [lobby_of(0), begun(1)], ids=["lobby", "latecomer"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_builder_offers_every_trait_and_each_free_skill_and_ready_made_character(campaign, language):
    moves = [
        tap.move
        for screen in builder_screens(campaign, 9, language)
        for tap in taps(screen)
        if isinstance(tap, MoveTap)
    ]
    offered = {(move.verb, move.what) for move in moves}
    legal = {
        (option.move.verb, option.move.what)
        for verb in ("trait", "skill", "preset", "calling", "gender")
        for option in game.options(campaign.world, 9, verb)
        if option.refusal is None
    }
    assert legal - offered == {("skill", "")}
    assert all(page_after(viewer_of(campaign, 9), move).page in PAGES for move in moves)


def test_the_builder_quotes_the_prices_that_the_rules_charge(monkeypatch):
    viewer = viewer_of(lobby_of(0), 1, in_menu=True)

    def page(name, n=0):
        return PAGES[name](viewer, PageTap(1, name, n=n))

    assert page(Page.BUILDER_TRAITS).keyboard[0][0].text == "Игра на гитаре: 2 очка"
    assert page(Page.BUILDER_TRAITS, 1).keyboard[0][0].text == "Сопереживание: −4 очка"
    monkeypatch.setattr(sheets, "stat_points", lambda prowess, empathy, bag: 5 * prowess - 3 * empathy + bag)
    prices = ["Единица стоит 5 очков", "Снизить на единицу стоит 3 очка", "Единица стоит 1 очко"]
    assert [price for price in prices if price not in page(Page.BUILDER_NUMBERS).text] == []


def test_each_ready_made_character_fits_the_screen_once_taken():
    for name in CONTENT.presets:
        campaign = lobby_of(0)
        game.play(campaign.world, 1, Move(VerbName.PRESET, name))
        viewer = viewer_of(campaign, 1, in_menu=True)
        for page in (Page.JOIN, Page.BUILDER, Page.BUILDER_ABOUT):
            assert check(PAGES[page](viewer, PageTap(1, page))).keyboard


def test_a_ninth_player_is_told_that_the_house_is_full():
    [screen] = builder_screens(lobby_of(8), 9)
    assert "уже восемь" in screen.text and not screen.keyboard


@pytest.mark.parametrize("players", [0, 1, 3, 8])
@pytest.mark.parametrize("pace", [Pace(), Pace(120), Pace(5400, "Etc/GMT+3", quiet=Quiet())], ids=str)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lobby_and_the_settings_fit_a_phone(players, pace, language):
    campaign = replace(lobby_of(players), pace=pace)
    assert ActTap(1, Act.JOIN) in taps(check(lobby(viewer_of(campaign, None, language)), language))
    for each in (campaign, replace(begun(players or 1), pace=pace)):
        viewer = viewer_of(each, 1, language, in_menu=True)
        for page in (
            *settings_pages.PAGES.values(),
            lambda v: settings_pages.overview(v, True),
            advice.in_game,
        ):
            check(page(viewer), language)


def test_the_lobby_says_when_the_campaign_would_end():
    noon = 1_800_003_600  # 15 January 2027, 12:00 in Moscow
    quick = lobby(viewer_of(replace(lobby_of(1), pace=Pace(120))), noon)
    assert "15.01 14:24" in visible_text(quick)
    assert "24.01 11:00" in visible_text(lobby(viewer_of(lobby_of(1)), noon))


def test_every_notice_ballot_question_and_greeting_has_its_words():
    campaign = begun(3)
    viewer, values = viewer_of(campaign, 1), {"name": "<Аня>", "minutes": 605}
    for key, arguments in NOTICES.items():
        text = visible_text(check(notice(viewer, key, {name: values[name] for name in arguments})))
        assert ("<Аня>" in text, "10 ч 5 мин" in text) == ("name" in arguments, "minutes" in arguments)
    motions = ("pause", "resume", "extend", "end", "bench", "unbench")
    open_votes = tuple(Ballot(motion, 3 if "bench" in motion else None, (2,), 2, 0) for motion in motions)
    for reason in ("asked", "silence", "kicked"):
        text, rows = votes.ballots(
            viewer_of(replace(campaign, status="paused", pause_reason=reason, ballots=open_votes))
        )
        assert (len(text.splitlines()), len(rows), rows[0][0].style) == (7, 6, "success")
    for field in (*builder.LONGEST_TEXT, "portrait", "last_words", "pace", "zone", "quiet", "dawn"):
        check(text_input.prompt(viewer, field))
    for screen in (
        greetings.in_group(RU),
        greetings.in_private(RU, "bot", [campaign]),
        advice.without_game(RU, True),
    ):
        check(screen)


@pytest.mark.parametrize("presence", ["here", "away", "benched", "left"])
def test_help_has_words_for_every_stage_and_presence(presence):
    campaign = begun(2)
    game.set_presence(campaign.world, 2, presence)
    said = set()
    for _ in ("day", "day", "day", "evening", "night", "sleep", "dawn"):
        said |= {check(advice.in_game(viewer_of(campaign, player))).text for player in (None, 2)}
        game.close(campaign.world)
    assert len(said) == 5 + (presence != "here")


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(list(builder.LONGEST_TEXT)),
    st.text('<>&"{}$*_ ая\u202e\u0301\n😀', max_size=20) | st.text(),
)
def test_whatever_is_typed_into_a_sheet_is_refused_or_shown_as_it_is(field, typed):
    campaign, text = lobby_of(1), clean(typed)
    try:
        game.play(campaign.world, 1, Move(VerbName.WRITE, f"{field}.{text}"))
    except Refused as refused:
        assert refused.refusal.reason == ("too_long" if text else "empty_text")
    else:
        assert text in visible_text(PAGES[Page.BUILDER](viewer_of(campaign, 1), PageTap(1, Page.BUILDER)))


def test_a_death_in_the_night_is_not_given_away_before_the_morning():
    campaign = begun(4)
    while campaign.world.stage != "sleep":
        game.close(campaign.world)
    viewer = viewer_of(campaign, 1)
    alive = advice.in_game(viewer), PAGES["join"](viewer, PageTap(1, Page.JOIN))
    campaign.world.characters[0].fate = "wounds"
    viewer = viewer_of(campaign, 1)
    assert (advice.in_game(viewer), PAGES["join"](viewer, PageTap(1, Page.JOIN))) == alive


@pytest.mark.parametrize("change", [{}, {"name": "Ада"}, {"gender": None}])
def test_a_ready_made_biography_is_only_for_the_person_that_it_was_written_about(change):
    campaign = begun(4)
    sheet = campaign.world.characters[0].sheet
    story = RU.cards.plain(f"{sheet.preset}.story")
    sheet.name = change.get("name", "")
    if "gender" in change:
        sheet.gender = "f" if sheet.gender == "m" else "m"
    shown = PAGES[Page.SHEET](viewer_of(campaign, 1), PageTap(campaign.id, Page.SHEET))
    assert (story in visible_text(shown)) == (not change)
