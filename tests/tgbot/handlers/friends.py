"""Four people in a group with the real bot. Each action returns once the bot has done all it will."""

from io import BytesIO

from PIL import Image


class Friends:
    def __init__(self, stack):
        self.stack, self.tg = stack, stack.tg
        self.everyone = [self.tg.user(name) for name in ("Анна", "Борис", "Вера", "Глеб")]
        self.anna, self.boris, self.vera, self.gleb = self.everyone
        self.group = self.tg.group("Подвал", self.everyone, admins=[self.gleb])

    @property
    def campaign(self):
        return self.stack.campaign(self.group)

    def last(self, user, chat=None):
        return [m for m in user.sees(chat or user.private) if m.sender is self.tg.bot][-1]

    def having(self, user, chat, label):
        return [m for m in user.sees(chat) if any(label in button.text for button in m.buttons)][-1]

    async def command(self, user, text, chat=None, **how):
        user.command(chat or self.group, text, **how)
        return await self.answer(user, chat or self.group)

    async def type(self, user, text):
        user.say(user.private, text)
        return await self.answer(user)

    async def answer(self, user, chat=None):
        await self.stack.idle()
        return self.last(user, chat)

    async def tap(self, user, chat, label):
        """Taps the newest button with that label, and returns the toast."""
        answer = await user.tap(self.having(user, chat, label), label)
        await self.stack.idle()
        return answer.text

    async def browse(self, user, *labels):
        """Taps through the private chat, and returns its last message."""
        for label in labels:
            await self.tap(user, user.private, label)
        return self.last(user)

    async def knock(self, user, group=None):
        await self.tap(user, group or self.group, "Присоединиться")
        return self.last(user)

    async def gather(self, *users, group=None, length="10m"):
        """The first of them hosts."""
        await self.command(users[0], f"/newgame {length}", group)
        for user in users:
            await self.knock(user, group)
            await self.browse(user, "Взять готового")

    async def begin(self, *users, group=None, length="10m"):
        await self.gather(*users, group=group, length=length)
        await self.command(users[0], "/begin", group)


def styled(message, style):
    return [button.text for button in message.buttons if button.style == style]


def picture(size=(64, 48), kind="JPEG"):
    Image.linear_gradient("L").resize(size).save(file := BytesIO(), kind)
    return file.getvalue()
