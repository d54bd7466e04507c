"""Four players in a running game, and the few ways in which these tests move it."""

from engine.content.terms import Foes
from engine.rules.scenes import stack
from engine.rules.scenes.fighting import fight
from engine.rules.state.site import Site
from tests.e2e.players import gather, tap, with_buttons
from tests.e2e.staging import fresh_morning, stage
from tgbot.buttons import MoveTap, decode


def moves(message, verb):
    """The message's buttons for a verb, each with the move that it carries."""
    taps = ((button, decode(button.data)) for button in message.buttons)
    return {button: tap.move for button, tap in taps if isinstance(tap, MoveTap) and tap.move.verb == verb}


def button(message, verb, what=None):
    found = [key for key, move in moves(message, verb).items() if what in (None, move.what)]
    assert found, f"No {verb} {what or ''} on {message}"
    return found[0]


class Party:
    def __init__(self, bot, group, users):
        self.bot, self.tg, self.group, self.users = bot, bot.tg, group, users
        self.anna, self.boris, self.katya, self.pavel = users

    @classmethod
    async def gather(cls, bot, pace="10m"):
        party = cls(bot, *await gather(bot, pace=pace))
        await party.stage(lambda world: fresh_morning(world, cleared=False))
        return party

    @property
    def campaign(self):
        return self.bot.campaign(self.group)

    @property
    def world(self):
        return self.campaign.world

    @property
    def board(self):
        return with_buttons(self.anna, self.group)

    @property
    def shows_the_open_phase(self):
        ready = moves(self.board, "ready").values() if self.board else ()
        return [move.stamp for move in ready] == [self.world.turn]

    def scene(self, user):
        return user.sees(user.private)[-1]

    def told(self, kind):
        return [event for event in self.bot.campaigns.journal(self.campaign.id) if event.kind == kind]

    def said(self, words):
        return [message for message in self.group.messages if words in message.text]

    async def stage(self, change):
        await stage(self.bot, self.group, change)

    async def on_board(self, user, verb, what=None):
        return await tap(self.bot, user, self.board, button(self.board, verb, what))

    async def out(self, user, what=None):
        return await tap(self.bot, user, self.scene(user), button(self.scene(user), "answer", what))

    async def until(self, stage, day=1):
        """Deadlines pass over a household that stays fed and well, and is never silent for a day."""
        while (self.world.day, self.world.stage) != (day, stage):
            if self.world.stage == "evening":
                await self.on_board(self.pavel, "role", "guard")
                await self.stage(_cure)
            assert await self.bot.skip(self.group)

    async def go_out(self, user):
        """To the first step inside a place."""
        await self.until("evening")
        await self.on_board(user, "role", "sortie")
        await self.until("night")
        await self.out(user)
        await self.out(user, "go")

    async def meet(self, push):
        def change(world):
            site = Site(world, world.sortie)
            site.stack.prompt, site.stack.since = None, world.seq + 1
            push(site)
            stack.run(site)

        await self.stage(change)

    async def pick_a_fight(self):
        await self.meet(lambda site: fight.start(site, Foes(arms=("fists", "fists"))))


def _cure(world):
    for who in world.characters:
        who.states = dict.fromkeys(who.states, 0)
