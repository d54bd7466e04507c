"""/help and /rules. Either may name a topic of the reference."""

from dataclasses import replace

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from tgbot.buttons import Page, PageTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup
from tgbot.handlers.common.taps import texts_at, viewer_of
from tgbot.screen import Screen
from tgbot.text import commands, words
from tgbot.text.search import WordSearch
from tgbot.views.help import advice, reference

_TITLES = {topic: f"reference-{topic}" for topic in (*reference.TOPICS, "skills", "dice")}


def register(router: Router) -> None:
    router.message.register(help_, lookup.command("help"))
    router.message.register(rules, lookup.command("rules"))


async def help_(message: Message, command: CommandObject, context: HandlerContext) -> None:
    """Of several campaigns, it is about the first that waits for the person, or else the newest."""
    if page := await _topic(context, message, command.args or "", by_title=True):
        await context.reply(message, page)
        return
    campaigns, user = await lookup.live_campaigns(context, message), lookup.author(message)
    private = message.chat.type == "private"
    viewers = [
        viewer_of(context, each, user.id if user else None, private, len(campaigns) > 1) for each in campaigns
    ]
    if not viewers:
        await context.reply(message, await lookup.without_game(context, message))
        return
    viewer = next((each for each in viewers if each.player in each.rules.awaited), viewers[-1])
    await context.reply(message, advice.in_game(viewer))


async def rules(message: Message, command: CommandObject, context: HandlerContext) -> None:
    texts, wanted = await texts_at(context, message), command.args or ""
    contents = reference.contents(texts, in_menu=message.chat.type == "private")
    if not commands.says_nothing(wanted):
        contents = replace(contents, text=words.paragraphs(texts.html("hello-no-topic"), contents.text))
    await context.reply(message, await _topic(context, message, wanted, by_title=False) or contents)


async def _topic(context: HandlerContext, message: Message, wanted: str, by_title: bool) -> Screen | None:
    """The page whose title fits best, in any language, or else the one that speaks of it most."""
    if commands.says_nothing(wanted):
        return None
    texts = await texts_at(context, message)
    search, titles = (
        WordSearch(wanted, texts.language),
        list(texts.languages.in_each(tuple(_TITLES.values()))),
    )
    combats = [each.world.setup.combat for each in await lookup.live_campaigns(context, message)]
    best, found = (0, 0), None
    for topic, key in _TITLES.items():
        if by_title and topic == "together":
            # Its title would take "how to play" from the help itself.
            continue
        page = reference.page(texts, PageTap(0, Page.RULES, topic), combats)
        lines = page.text.splitlines() if page and not by_title else []
        if (score := (search.score(each.plain(key) for each in titles), search.score(lines))) > best:
            best, found = score, page
    return found
