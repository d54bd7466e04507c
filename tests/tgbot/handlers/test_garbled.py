from tgbot.buttons import ActTap, encode

ACTS = (
    "new",
    "again",
    "settings",
    "set",
    "choose",
    "vote",
    "extend",
    "ask",
    "cancel",
    "last_words",
    "leave",
    "forget",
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
    await friends.stack.idle()
    assert friends.campaign == before
