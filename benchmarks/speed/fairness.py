"""How late a new board comes while other people's commands use up the flood budget."""

import asyncio
import contextlib
import time
from random import Random

from benchmarks.speed import stands
from benchmarks.speed.rig import Measurement, Rig, within
from benchmarks.speed.seeding import Copy, copies, fall_due
from benchmarks.speed.stands import Stand
from benchmarks.speed.tappers import newest_board, stamps
from tgbot.buttons import PageTap, decode
from tgbot.emulator import Group, Message, User

LIMIT_SECONDS, GIVE_UP_SECONDS = 5, 20
READERS = 40
# Enough commands, one a second, to use up a group's twenty messages a minute.
CHATTER_SECONDS = 22


async def measure(rig: Rig) -> list[Measurement]:
    quiet, pestered, elsewhere = made = copies(rig.album.afternoons()[:1], 3)
    async with stands.product(rig, "SQLite", made) as stand, asyncio.TaskGroup() as people:
        floor = await _board_delay(stand, quiet)
        readers = [stand.tg.user(f"R{number}") for number in range(READERS)]
        reading_room = stand.tg.group("Readers", readers)
        readers[0].command(reading_room, "/rules")
        contents = await stand.tg.until(lambda: next((m for m in reading_room.messages if _pages(m)), None))
        chatter = [people.create_task(_page(reader, contents)) for reader in readers]
        chatter.append(people.create_task(_ask(stand.tg.user("Bystander"), stand.tg.chats[pestered.chat_id])))
        await asyncio.sleep(CHATTER_SECONDS)
        own, other = await asyncio.gather(_board_delay(stand, pestered), _board_delay(stand, elsewhere))
        for task in chatter:
            task.cancel()
    return [
        within("A new board under a bystander's commands; beside quiet", own, "s", LIMIT_SECONDS, floor),
        within(
            f"… while {READERS} people page through the rules elsewhere", other, "s", LIMIT_SECONDS, floor
        ),
    ]


async def _board_delay(stand: Stand, copy: Copy) -> float:
    """From the deadline. It is infinite if the board has not come in `GIVE_UP_SECONDS`."""
    group = stand.tg.chats[copy.chat_id]
    old = max(stamps(newest_board(group)))
    due_at = fall_due(stand.db, copy.id, copy.id)
    with contextlib.suppress(TimeoutError):
        await stand.tg.until(
            lambda: any(stamp > old for message in group.messages for stamp in stamps(message)),
            GIVE_UP_SECONDS,
            chat=group,
        )
        return time.time() - due_at
    return float("inf")


async def _ask(bystander: User, group: Group) -> None:
    group.members[bystander.id] = "member"
    while True:
        bystander.command(group, "/rules")
        await asyncio.sleep(1)


async def _page(reader: User, contents: Message) -> None:
    random = Random(reader.id)
    while True:
        await asyncio.sleep(random.uniform(0.5, 1))
        own = (message for message in reversed(reader.sees(contents.chat)) if message.ephemeral)
        page = next(filter(_pages, own), contents)
        reader.press(page, data=random.choice(_pages(page)))


def _pages(message: Message) -> list[str]:
    return [button.data for button in message.buttons if isinstance(decode(button.data), PageTap)]
