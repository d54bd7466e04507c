"""The keepsakes and /stats, through the real bot and the emulator."""

from io import BytesIO

from PIL import Image

from engine.campaigns.records import Person
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from tests.e2e.players import gather
from tests.harness import run_stack
from tests.texts import RU
from tgbot import pictures
from tgbot.chronicle import art


async def ask_stats(stack, user, chat):
    user.command(chat, "/stats")
    await stack.idle()
    return user.sees(chat)[-1].text.replace("\N{NO-BREAK SPACE}", " ")


async def play_out(stack, group, user):
    """One player keeps showing up, so that the campaign is not paused for silence."""
    while (campaign := stack.campaign(group)).status != "finished":
        await stack.app.context.run(
            stack.campaigns.play, campaign.id, Person(user.id, user.name), Move(VerbName.BACK)
        )
        if campaign.status == "paused":
            await stack.app.context.run(stack.campaigns.ask, campaign.id, user.id, "resume")
        await stack.skip(group)


async def test_a_finished_campaign_delivers_the_diary_and_the_picture_and_shows_in_stats(tmp_path):
    async with run_stack(tmp_path) as stack:
        group, (anna, *_) = await gather(stack)
        service, photo = stack.campaigns, BytesIO()
        Image.radial_gradient("L").save(photo, "PNG")
        portrait = pictures.prepare_portrait(photo.getvalue())
        key = service.people.save_portrait(anna.id, portrait)
        service.play(stack.campaign(group).id, Person(anna.id, anna.name), Move(VerbName.PORTRAIT, key))
        assert await ask_stats(stack, anna, group) == RU.plain("stats-none")

        await play_out(stack, group, anna)
        world = stack.campaign(group).world
        diary, closing = group.messages[-2:]
        (hers,) = [who for who in world.characters if who.sheet.notes.get("portrait")]
        assert diary.document.name.endswith(".html")
        assert RU.cards.plain(world.ending) in diary.document.content.decode()
        assert art.portrait(RU, world, hers, portrait) in diary.document.content.decode()
        assert (
            closing.photo.content
            == pictures.closing(RU, world, {hers.id: portrait}, RU.cards.plain(world.ending)).draw()
        )
        assert RU.cards.plain(world.ending) in closing.text

        in_group, in_private = await ask_stats(stack, anna, group), await ask_stats(stack, anna, anna.private)
        assert all(
            "1 осада" in text and RU.cards.plain(world.ending) in text for text in (in_group, in_private)
        )
        assert "Борис: " in in_group
        assert "Достижения" in in_private
        assert f"{RU.cards.plain('winter')}: 🕊 0 из 1" in in_group

        heading, moment = diary.text.split("\n")[:3:2]
        assert "Что решило исход" in heading
        assert moment.split(". ", 1)[1] in diary.document.content.decode()
        await anna.tap(anna.sees(anna.private)[-1], "Разбор")
        await stack.idle()
        assert moment in anna.sees(anna.private)[-1].text
        assert stack.tg.refusals == []


async def test_an_abandoned_campaign_delivers_a_diary_and_no_picture(tmp_path):
    async with run_stack(tmp_path) as stack:
        group, (anna, *_) = await gather(stack, players=1)
        while stack.campaign(group).world.day < 2:
            await stack.skip(group)
        await stack.app.context.run(stack.campaigns.ask, stack.campaign(group).id, anna.id, "end")
        await stack.idle()
        assert RU.plain("picture-unfinished") in group.messages[-1].document.content.decode()
        assert "не доиграли 1" in await ask_stats(stack, anna, anna.private)
        assert stack.tg.refusals == []
