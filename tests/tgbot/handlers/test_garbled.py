from tests.texts import RU
from tgbot.buttons import Act, ActTap, encode

ACTS = (
    Act.NEW,
    Act.AGAIN,
    Act.SETTINGS,
    Act.SET,
    Act.CHOOSE,
    Act.VOTE,
    Act.EXTEND,
    Act.ASK,
    Act.CANCEL,
    Act.LAST_WORDS,
    Act.LEAVE,
    Act.FORGET,
)
NONSENSE = (
    "x",
    "pace.",
    "days.99",
    "zone...",
    "day.-1",
    "-1",
    "9" * 30,
    "bench.0.0",
    "end.5.0",
    "pause..",
    "level",
)


async def test_garbled_buttons_change_nothing_and_break_nothing(friends):
    anna = friends.anna
    await friends.begin(anna, friends.boris)
    before, board = friends.campaign, friends.last(anna, friends.group)
    for act in ACTS:
        for what in NONSENSE:
            answer = await anna.tap(board, data=encode(ActTap(before.id, act, what)), follow=False)
            assert "сломалось" not in answer.text, (act, what)
    for unknown in (f"1a{before.id}:dance:", f"1p{before.id}:attic::0:"):
        assert (await anna.tap(board, data=unknown)).text == RU.plain("refusal-unknown")
    await friends.stack.idle()
    assert friends.campaign == before
