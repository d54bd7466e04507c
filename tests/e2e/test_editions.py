"""One process serves a shipped Russian campaign, and beside it one with a pack in another language."""

import io
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import locales
from engine.campaigns.records import Pace, Person
from engine.content import Edition, Pack
from engine.rules import game
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from tests.e2e.players import tap, with_buttons
from tests.harness import run_stack
from tests.texts import CONTENT, RU
from tgbot import pictures
from tgbot.buttons import MoveTap, Page, PageTap, encode
from tgbot.cli import play
from tgbot.pictures.canvas import lettering
from tgbot.text.translations import Translations

# Any language with the plural forms of Russian. Its words are the Russian ones, in four Latin letters.
PSEUDO = "uk"
RUSSIAN, PSEUDO_WORD, PACKS_CARD = "[А-яЁё]", "[qxzj]{4}", "Pilgrim"
PACK = Pack(
    {
        "pilgrim.toml": """
            [presets.away]
            gender = "f"
            calling = "medic"
            prowess = 0
            empathy = 6
            inventory = 3
            traits = ["encouraging", "coffee_lover", "compassionate"]
        """,
        # The interface has a text called `away` too.
        "pilgrim.ftl": "away = Pilgrim\n    .looks = Pilgrim's coat.\n    .story = Pilgrim's road.\n",
    }
)


@pytest.fixture(scope="module")
def translations(tmp_path_factory):
    root, russian = tmp_path_factory.mktemp("locales"), Path(locales.__file__).parent / "ru"
    for path in russian.rglob("*.ftl"):
        text = path.read_text(encoding="utf-8")
        garbled = re.sub(RUSSIAN, lambda letter: "qxzj"[ord(letter[0]) % 4], text)
        for language, words in (("ru", text), (PSEUDO, garbled)):
            copy = root / language / path.relative_to(russian)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(words, encoding="utf-8")
    return Translations(root)


class Party:
    """One player's campaign. `read` gathers every message, button, toast and word on a picture."""

    def __init__(self, stack, name, lettered):
        self.stack, self.lettered, self.read, self.greetings = stack, lettered, [], []
        self.user = stack.tg.user(name)
        self.group = stack.tg.group(f"{name} and friends", [self.user])

    async def open(self, edition):
        self.user.command(self.user.private, "/start")
        await self.stack.idle()
        self.greetings = self.messages  # outside a campaign, so Russian for everyone
        host, campaigns = Person(self.user.id, self.user.name), self.stack.campaigns
        campaigns.languages.set_for_group(self.group.id, edition.language)
        await self.stack.app.context.run(
            campaigns.open_lobby, self.group.id, host, pace=Pace(600), edition=edition
        )
        await self.look()

    async def look(self):
        await self.stack.idle()
        for message in self.messages:
            self.read += [message.text, *(button.text for button in message.buttons)]
        self.read += self.lettered
        self.lettered.clear()

    @property
    def messages(self):
        return [
            m
            for chat in (self.group, self.user.private)
            for m in self.user.sees(chat)
            if m.sender is self.stack.tg.bot and m not in self.greetings
        ]

    @property
    def campaign(self):
        return self.stack.campaign(self.group)

    async def press(self, button):
        answer = await self.user.tap(with_buttons(self.user, self.group), data=encode(button))
        self.read.append(answer.text or "")
        await self.look()
        return answer.text

    async def move(self, verb, what=""):
        stamp = 0 if verb in (VerbName.PRESET, VerbName.AWAY) else self.campaign.world.turn
        return await self.press(MoveTap(self.campaign.id, Move(verb, what, stamp=stamp)))

    async def say(self, *commands):
        for command in commands:
            self.user.command(self.group, command)
            await self.look()


async def test_two_editions_are_played_side_by_side_and_share_no_word(tmp_path, translations, monkeypatch):
    lettered, letter = [], lettering.lettered
    monkeypatch.setattr(
        lettering, "lettered", lambda text, *rest: lettered.append(text) or letter(text, *rest)
    )
    async with run_stack(tmp_path, definition=partial(play.the_game, translations)) as stack:
        stack.campaigns.packs.add(PACK)
        both = russian, other = Party(stack, "Ann", lettered), Party(stack, "Bob", lettered)
        await russian.open(Edition())
        await other.open(Edition(PSEUDO, packs=(PACK.hash,)))
        for party in both:
            await party.press(PageTap(party.campaign.id, Page.PRESETS))
        assert await russian.move(VerbName.PRESET, "away") == RU.plain("refusal-unknown")
        await russian.move(VerbName.PRESET, "vera")
        await other.move(VerbName.PRESET, "away")
        for party in both:
            await party.say("/begin", "/help", "/rules", "/settings", "/newgame")
        while all(party.campaign.world.nights < 2 for party in both):
            for party in both:
                await party.press(PageTap(party.campaign.id, Page.ME))
                if party.campaign.world.stage == "evening":
                    await party.move(VerbName.ROLE, "sortie")
                await stack.skip(party.group)
                await party.look()
        for party in both:
            await party.say("/log", "/away", "/back", "/endgame")
            question = with_buttons(party.user, party.group)
            party.read.append(await tap(stack, party.user, question, question.buttons[0]))
            await party.look()
            assert party.campaign.status == "finished"
            (diary,) = (message.document for message in party.messages if message.document)
            party.read.append(re.sub('base64,[^"]+', "", diary.content.decode()))
            assert sum(bool(message.photo) for message in party.messages) >= 3  # house, town and farewell
        assert stack.tg.refusals == []

    def found(pattern, party):
        return {text[:200] for text in party.read if re.search(pattern, text)}

    assert found(f"{PSEUDO_WORD}|{PACKS_CARD}", russian) == found(RUSSIAN, other) == set()
    assert found(PACKS_CARD, other) and found(PSEUDO_WORD, other)
    town = RU.plain("picture-town")
    assert town in russian.read
    assert translations.of(other.campaign.world).plain("picture-town") in other.read


def test_a_reader_may_have_another_language_than_the_table(translations):
    world = game.new_world("table", content=CONTENT)
    assert re.fullmatch("[qxzj]+", translations.of(world, PSEUDO).cards.plain("vera"))
    assert translations.of(world).cards.plain("vera") == "Вера"


def test_a_pictures_key_and_cached_layers_know_the_language(translations):
    world = replace(game.new_world("map", content=CONTENT), offer=[next(iter(CONTENT.locations))])
    russian, other = (pictures.night_map(translations.of(world, each), world) for each in ("ru", PSEUDO))
    assert russian.key != other.key
    # The river's name is lettered on the town's cached background.
    rivers = [Image.open(io.BytesIO(each.draw())).crop((130, 250, 310, 350)) for each in (russian, other)]
    assert ImageChops.difference(*rivers).convert("L").getextrema()[1] > 60
