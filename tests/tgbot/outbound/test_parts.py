from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.emulator.formatting import format_text, utf16_length
from tgbot.outbound.parts import clip, split

words = st.sampled_from(["слово", "🔥🔥", "&lt;Аня&gt; &amp;", " ", "\n", "\n\n", "ы" * 450, "x"])
time = st.just('<tg-time unix="1800000000" format="wDt">пт 11:00</tg-time>')


def wrapped(inner):
    tags = st.sampled_from(["b", "i", "blockquote expandable", 'a href="tg://user?id=5"', "tg-spoiler"])
    return st.builds(lambda tag, body: f"<{tag}>{''.join(body)}</{tag.split()[0]}>", tags, st.lists(inner))


documents = st.lists(st.recursive(words | time, wrapped, max_leaves=12), max_size=12).map("".join)


def letters(source):
    return "".join(format_text(source, "HTML").text.split())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(documents)
def test_every_part_is_valid_and_short_and_no_letter_is_lost(source):
    parts = split(source, limit=300)
    assert all(utf16_length(format_text(part, "HTML").text) <= 300 for part in parts)
    assert "".join(map(letters, parts)) == letters(source)


def test_a_blank_line_is_the_first_choice_for_a_cut():
    first, second = "а" * 2000, "\n".join(["строка"] * 400)
    assert split(f"{first}\n\n{second}") == [first, second]


def test_a_quote_that_is_cut_stays_a_quote():
    parts = split("<blockquote expandable>один два три</blockquote>", limit=8)
    assert parts == [
        "<blockquote expandable>один два</blockquote>",
        "<blockquote expandable>три</blockquote>",
    ]


def test_no_part_has_more_formatting_than_telegram_keeps():
    assert [part.count("<b>") for part in split("<b>имя</b>\n" * 150)] == [100, 50]


def test_clipping_never_halves_an_emoji():
    assert clip("🔥" * 150, 200) == "🔥" * 99 + "…"
