"""People who know only what the bot shows them."""

import random
from typing import NamedTuple

NAMES = ("Анна", "Борис", "Катя", "Павел", "Марина", "Олег", "Юля", "Денис")


class Labels(NamedTuple):
    """Those `aside` are not moves in the game: they would stretch or end the campaign rather than play it."""

    done: str
    scavenge: str
    home: str
    again: str
    aside: tuple[str, ...]


RUSSIAN = Labels(
    *("Готово", "На вылазку", "Домой", "Сыграть ещё"),
    ("Продлить", "Без меня", "Карточка", "Портрет", "Не напоминать", "Последние слова", "Вернуться новым"),
)
ENGLISH = Labels("Done", "Scavenge", "Go home", "Play again", ("Extend",))


def with_buttons(user, chat, ephemeral=False):
    """The newest message with buttons that the user can see there."""
    return next((m for m in reversed(user.sees(chat)) if m.buttons and bool(m.ephemeral) == ephemeral), None)


def styled(message, style):
    return [button for button in message.buttons if button.style == style]


def labelled(message, text):
    return next((button for button in message.buttons if text in button.text), None)


async def gather(stack, players=4, pace="10m", begin=True):
    """From an empty group to the first board, as a newcomer would get there."""
    users = [stack.tg.user(name) for name in NAMES[:players]]
    group = stack.tg.group("Подвал", users)
    users[0].command(group, f"/newgame {pace}".strip())
    await stack.idle()
    for user in users:
        await join(stack, group, user)
    if begin:
        users[0].command(group, "/begin")
        await stack.idle()
    return group, users


async def join(stack, group, user):
    door = next(m for m in reversed(user.sees(group)) if labelled(m, "Присоединиться"))
    await tap(stack, user, door, "Присоединиться")
    offer = with_buttons(user, user.private)
    (take,) = styled(offer, "success")
    await tap(stack, user, offer, take)


async def tap(stack, user, message, button):
    """`button` may be a part of its label. Returns the toast."""
    found = labelled(message, button) if isinstance(button, str) else button
    assert found, f"No «{button}» among {[b.text for b in message.buttons]} under:\n{message.text}"
    answer = await user.tap(message, found)
    await stack.idle()
    return answer.text


class Table:
    """Taps about at random, then moves on with the green button. One of them goes out every night."""

    def __init__(self, stack, group, users, seed=0, labels=RUSSIAN):
        self.stack, self.group, self.users, self.random = stack, group, users, random.Random(seed)
        self.labels = labels

    @property
    def board(self):
        return with_buttons(self.users[0], self.group)

    @property
    def over(self):
        return labelled(self.board, self.labels.again) is not None

    async def play_a_phase(self):
        board, shown = self.board, self.board.text
        scavenger = self.random.choice(self.users)
        for user in self.users:
            await self._sortie(user)
            if self.board is not board or self.over:
                return
            if user is scavenger and labelled(board, self.labels.scavenge):
                await tap(self.stack, user, board, self.labels.scavenge)
            elif not labelled(board, self.labels.scavenge):
                await self._tap_about(user, board)
            if self.board is board and (ready := labelled(board, self.labels.done)):
                await tap(self.stack, user, board, ready)
        if self.board is board and board.text == shown:
            await self.stack.skip(self.group)

    async def _tap_about(self, user, message):
        choices = [
            b
            for b in message.buttons
            if b.data and not b.style and not any(a in b.text for a in self.labels.aside)
        ]
        if choices:
            await tap(self.stack, user, message, self.random.choice(choices))

    async def _sortie(self, user):
        for _ in range(40):
            scene = user.sees(user.private)[-1]
            if not scene.buttons or "🌙" not in scene.text:
                return
            onward = [b for b in scene.buttons if b.style == "success" and b.text != self.labels.home]
            choices = [b for b in scene.buttons if "🚫" not in b.text and b.text != self.labels.home]
            await tap(
                self.stack, user, scene, self.random.choice([b for b in onward if b in choices] or choices)
            )
