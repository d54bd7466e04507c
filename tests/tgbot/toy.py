"""The least of screens and handlers over the real service, for tests of the runtime alone."""

import asyncio
from collections import defaultdict

from aiogram import Router
from aiogram.filters import Command

from engine.campaigns.records import Pace, Person
from engine.rules.state.moves import Move
from tests.texts import TRANSLATIONS
from tgbot.app import BotDefinition
from tgbot.screen import InlineButton, Screen

BUTTONS = [[InlineButton(name, name) for name in ("join", "menu", "note")]]


class Toy:
    """`heard` lists what reached a handler. A tap whose data is in `gates` waits there until it is opened."""

    def __init__(self):
        self.heard = []
        self.gates = defaultdict(asyncio.Event)
        self.padding = ""
        self.broken = set()

    def __call__(self):
        router = Router()
        router.message(Command("lobby"))(self.lobby)
        router.message()(self.echo)
        router.callback_query()(self.tap)
        return BotDefinition(router, TRANSLATIONS, self.compose)

    def compose(self, posting):
        if posting.kind in self.broken:
            raise KeyError("no such text")
        if posting.kind != "board":
            return Screen(f"{posting.kind} {posting.key}")
        world = posting.campaign.world
        return Screen(f"{self.padding}{world.stage}: {len(world.seats)}", BUTTONS)

    async def lobby(self, message, context):
        host = Person(message.from_user.id, message.from_user.first_name)
        await context.run(
            context.campaigns.open_lobby, message.chat.id, host, pace=Pace(600), max_lobbies=999
        )

    async def echo(self, message, context):
        if message.text:
            self.heard.append(message.text)
            await context.reply(message, Screen(message.text))

    async def tap(self, query, context):
        if query.data.startswith("wait"):
            await self.gates[query.data].wait()
        self.heard.append(query.data)
        text = "ok"
        if query.data == "join":
            campaign = await context.run(context.campaigns.in_chat, query.message.chat.id)
            person = Person(query.from_user.id, query.from_user.first_name)
            await context.run(context.campaigns.play, campaign.id, person, Move("preset"))
        elif query.data.startswith("menu"):
            await context.menu(query, Screen(query.data + self.padding, BUTTONS))
        elif query.data == "switch and wait":
            people, player = context.campaigns.people, query.from_user.id
            await context.run(lambda: people.set_reminders(player, not people.profile(player).reminders))
            await self.gates["wait"].wait()
        elif query.data == "note":
            text = str(await context.private(query.from_user.id, Screen("note")))
        elif query.data == "dismiss":
            await context.dismiss(query)
        elif query.data == "raise":
            raise RuntimeError("a bug")
        if query.data != "mute":
            await context.toast(query, text)


class Table:
    """A group of three with an open lobby."""

    def __init__(self, stack, **options):
        self.stack = stack
        self.anna, self.boris, self.vera = self.players = [
            stack.tg.user(n) for n in ("Анна", "Борис", "Вера")
        ]
        self.group = stack.tg.group("Подвал", self.players, **options)

    async def open(self):
        self.anna.command(self.group, "/lobby")
        await self.stack.until(lambda: self.boards)
        return self

    @property
    def boards(self):
        return [message for message in self.group.messages if message.buttons]

    @property
    def board(self):
        return self.boards[-1]

    @property
    def campaign(self):
        return self.stack.campaign(self.group)

    async def seat_everyone(self):
        for player in self.players:
            player.say(player.private, "hello")
            await player.tap(self.board, "join")
        await self.stack.idle()

    def begin(self):
        self.stack.campaigns.begin(self.campaign.id, self.anna.id)
