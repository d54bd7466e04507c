from base64 import b64decode
from copy import deepcopy
from html.parser import HTMLParser
from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import async_playwright

from engine.rules import achievements, game
from tests.browser import find_chromium
from tests.texts import RU, TRANSLATIONS
from tests.tgbot.chronicle.played import played
from tests.tgbot.views.phone import viewer_of
from tgbot import pictures
from tgbot.chronicle import entries, timeline
from tgbot.compose import compose
from tgbot.emulator.formatting import format_text
from tgbot.outbound import parts
from tgbot.text import words
from tgbot.views import stats
from tgbot.views.story.scenes import label

MARKUP = '<u id="x">&amp;"</style>'


class Page(HTMLParser):
    """Fails on a tag that is closed out of turn."""

    def __init__(self, source):
        super().__init__()
        self.source, self.text, self.tags, self._open = source, "", [], []
        self.feed(source)
        assert self._open == []

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag not in ("meta", "img", "br"):
            self._open.append(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag

    def handle_data(self, data):
        self.text += "" if self._open[-1:] == ["style"] else data

    def values(self, attribute):
        return [own[attribute] for _, own in self.tags if attribute in own]


def diary(campaign, **changes):
    return Page(compose(TRANSLATIONS, campaign.posting("chronicle", **changes)).attachment.draw().decode())


def with_typed(campaign, text):
    """Every player's character is named and described with the text, and so are the players and the chat."""
    campaign = deepcopy(campaign)
    for who in (who for who in campaign.world.characters if who.player is not None):
        who.sheet.name, who.sheet.calling, who.last_words = text, "", text
        who.sheet.notes = dict.fromkeys(("calling", "looks", "outlook", "story"), text)
    return campaign, {"title": text, "names": dict.fromkeys(achievements.players(campaign.world), text)}


@pytest.mark.parametrize("seed", range(5))
def test_the_diary_tells_the_secrets_the_sorties_and_who_chose_what(seed):
    campaign = played(seed)
    world, text, names = campaign.world, diary(campaign).text, words.names(RU, campaign.world)
    for who in world.characters:
        assert all(words.trait(RU, trait, who.sheet.gender) in text for trait in who.sheet.traits)
        assert not who.sheet.skill or RU.plain(f"skill-{who.sheet.skill}") in text
    choices = [e for e in campaign.journal if e.kind == "sortie_choice" and e.topic == "scene"]
    assert choices
    for event in choices:
        chosen = label(RU, "scene", event.option, event.card, event.node)
        assert f"{names[event.who]}: «{words.quotable(RU, chosen)}»" in text
    assert all(RU.cards.plain(f"{place}.arrive") in text for place in world.visits)
    assert RU.cards.plain(world.ending) in text
    assert all(stats.title(RU, feat) in text for feat in achievements.earned(world, 1))


def test_the_file_needs_nothing_else_and_its_links_lead_somewhere():
    campaign = played(1)
    page = diary(campaign)
    assert {tag for tag, _ in page.tags}.isdisjoint({"script", "link", "iframe"})
    assert all(source.startswith("data:image/") for source in page.values("src"))
    assert "://" not in page.source
    assert set(page.values("href")) <= {f"#{anchor}" for anchor in page.values("id")}
    assert page.values("class").count("chart") == len(campaign.world.characters)
    assert page.values("class").count("epilogue") == len(campaign.world.characters)
    assert len(page.source) < 1_500_000


@pytest.mark.parametrize("policy", ["careful", "random"])
def test_whatever_people_typed_stays_text(policy):
    usual = played(2, policy)
    campaign, typed = with_typed(usual, MARKUP)
    page = diary(campaign, **typed)
    assert "u" not in {tag for tag, _ in page.tags}
    assert "x" not in page.values("id")
    assert f"«{MARKUP}»" in page.text
    assert page.text.count("&amp;") == page.text.count(MARKUP)
    assert page.text.count("<") == 2 * page.text.count(MARKUP)


@pytest.mark.parametrize("phases", [0, 4, 5, 6, 11])
def test_a_campaign_abandoned_at_any_hour_has_a_diary(phases):
    text = diary(played(phases, phases=phases)).text
    assert RU.plain("picture-unfinished") in text
    assert RU.plain("told-abandoned") in text
    assert RU.plain("chronicle-day", n=1) in text


def test_someone_forgotten_is_not_named_and_the_upload_is_not_reused():
    campaign, typed = with_typed(played(0), "Евлампия")
    before = compose(TRANSLATIONS, campaign.posting("chronicle", **typed)).attachment
    for player in achievements.players(campaign.world):
        game.forget(campaign.world, player)
    assert "Евлампия" not in diary(campaign, names={}).text
    assert compose(TRANSLATIONS, campaign.posting("chronicle", **typed)).attachment.key != before.key


def test_a_players_own_portrait_is_the_one_shown():
    white = BytesIO()
    Image.new("RGB", (64, 64), "white").save(white, "PNG")
    source = diary(played(0), portraits={1: pictures.prepare_portrait(white.getvalue())}).source

    def contrast(who):
        encoded = source.partition(f".face-{who} ")[2].partition("base64,")[2].partition('"')[0]
        darkest, lightest = Image.open(BytesIO(b64decode(encoded))).convert("L").getextrema()
        return lightest - darkest

    assert contrast(1) < 10 < contrast(0)


@pytest.mark.parametrize("seed", range(20))
def test_the_closing_caption_fits_and_names_everyone_who_earned_something(seed):
    campaign, typed = with_typed(played(seed), MARKUP)
    world = campaign.world
    screen = compose(TRANSLATIONS, campaign.posting("closing", **typed))
    assert parts.fits(screen.text, parts.MAX_CAPTION)
    lines = format_text(screen.text, "HTML").text.splitlines()
    assert RU.cards.plain(world.ending) in lines[0]
    earned = filter(None, (achievements.earned(world, player) for player in achievements.players(world)))
    for feats, line in zip(earned, [line for line in lines if line.startswith("🏅")], strict=True):
        assert MARKUP in line
        assert any(stats.title(RU, feat) in line for feat in feats)


async def test_long_names_do_not_widen_the_page_on_a_phone():
    browser = find_chromium()
    campaign, typed = with_typed(played(3), "Ш" * 24)
    source, complaints = diary(campaign, **typed).source, []
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=browser)
        page = await chromium.new_page(viewport={"width": 390, "height": 760})
        page.on("console", lambda message: complaints.append(message.text))
        await page.set_content(source)
        assert await page.evaluate("document.documentElement.scrollWidth") == 390
        await chromium.close()
    assert complaints == []


def test_the_diary_does_not_repeat_a_line_for_each_who_fared_alike():
    campaign = played(0)
    days = entries.days(viewer_of(campaign.snapshot()), timeline.stretches(campaign.journal))
    blocks = [block for day in days for section in day.sections for block in section.blocks]
    first_supper = next(block for block in blocks if block.style == "supper")
    assert len(first_supper.paragraphs) < 4
    assert all(len(set(b.paragraphs)) == len(b.paragraphs) for b in blocks if b.style == "care")
