import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.emulator.errors import ApiError
from tgbot.emulator.formatting import format_text


def spans(source):
    parsed = format_text(source, "HTML")
    return parsed.text, [(e["type"], e["offset"], e["length"]) for e in parsed.entities]


@pytest.mark.parametrize(
    ("source", "text", "entities"),
    [
        ("🔥 <B>да <i>нет</i></b>", "🔥 да нет", [("bold", 3, 6), ("italic", 6, 3)]),
        ("\n <u> да </u>\n", "да", [("underline", 0, 2)]),
        ("&lt;&amp;&gt;&quot;&#39;&#x41; &nbsp; & >", "<&>\"'A &nbsp; & >", []),
        (
            "<blockquote expandable><s>да</s></blockquote>",
            "да",
            [("expandable_blockquote", 0, 2), ("strikethrough", 0, 2)],
        ),
        (
            '<span class="tg-spoiler">а</span><tg-spoiler>б</tg-spoiler>',
            "аб",
            [("spoiler", 0, 1), ("spoiler", 1, 1)],
        ),
        ('<a href="tg://user?id=7">а</a><a href="nowhere">б</a>', "аб", [("text_mention", 0, 1)]),
        ('<tg-time unix="1800000000" format="wDt">21:00</tg-time>', "21:00", [("date_time", 0, 5)]),
        ("/me, 1/2 и <code>/log</code>", "/me, 1/2 и /log", [("bot_command", 0, 3), ("code", 11, 4)]),
    ],
)
def test_markup_becomes_text_and_entities(source, text, entities):
    assert spans(source) == (text, entities)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("да <Аня>", 'Unsupported start tag "аня" at byte offset 5'),
        ("a<br>b", 'Unsupported start tag "br"'),
        ("1 < 2", 'Unsupported start tag ""'),
        ("<b", "Unclosed start tag"),
        ("<b>да", 'Can\'t find end tag corresponding to start tag "b"'),
        ("да</b>", "Unexpected end tag"),
        ("<b><i>да</b></i>", 'expected "</i>", found "</b>"'),
        ("<span>да</span>", 'must have class "tg-spoiler"'),
        ('<tg-time unix="1" format="rt">да</tg-time>', "Invalid date format"),
        (f'<tg-time unix="1">{"я" * 32}</tg-time>', "ENTITY_DATE_TOO_LONG"),
        ("<b></b>" * 5000, "text is too long"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_markup_is_refused_in_telegrams_words(source, reason):
    with pytest.raises(ApiError, match=re.escape(reason)):
        spans(source)


def test_entities_past_a_hundred_are_dropped():
    assert len(spans("<b>а</b> " * 120)[1]) == 100


@settings(derandomize=True, database=None, deadline=None)
@given(st.text())
def test_any_escaped_text_is_read_literally(text):
    assert spans(f"<b>{html.escape(text)}</b>")[0] == text.strip()
