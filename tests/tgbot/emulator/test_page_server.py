import re
from importlib.resources import files

import aiohttp
import pytest

from locales import plain
from locales.sources import chat_page
from tgbot.emulator import page

LABELS = {key: plain(key) for key in page.LABELS}


@pytest.fixture
async def http(tg, group):
    async def skip(chat_id):
        return "Пропущено"

    page.mount(tg, LABELS, skip)
    async with aiohttp.ClientSession(tg.url) as session:
        yield session


def test_the_page_uses_exactly_the_texts_in_its_locale_file():
    static = files("tgbot.emulator.page") / "static"
    sources = [path for folder in (static, files("tgbot.emulator.page")) for path in folder.iterdir()]
    code = "".join(p.read_text("utf-8") for p in sources if p.is_file() and p.name != "labels.py")
    defined = {key for key, source in chat_page().sources.items() if source == "demo.ftl"}
    assert {*re.findall(r'["\'](demo-[\w-]+)', code), *page.labels.PLAYERS} == set(page.LABELS) == defined
    assert not re.search("[а-яё]", code, re.IGNORECASE)


async def test_a_missing_text_is_named(tg):
    with pytest.raises(ValueError, match="demo-note"):
        page.mount(tg, {key: text for key, text in LABELS.items() if key != "demo-note"}, None)


@pytest.mark.parametrize(
    "headers", [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Origin": "null"}]
)
async def test_a_request_made_for_another_site_is_refused(tg, http, anna, group, headers):
    posted = await http.post("/page/say", data={"player": anna.id, "text": "привет"}, headers=headers)
    called = await http.get(f"/bot{tg.token}/getMe", headers=headers)
    assert (posted.status, called.status, group.messages) == (403, 403, [])


async def test_bad_input_is_refused_with_a_reason(http, anna, group):
    for fields in ({"player": 1, "text": "привет"}, {"player": "x"}, {"player": anna.id, "text": " "}):
        response = await http.post("/page/say", data=fields)
        assert (response.status, list(await response.json())) == (400, ["error"])
    assert (await http.get("/static/absent.js")).status == 404
    assert group.messages == []


async def test_a_document_is_a_download_and_never_a_page(http, anna, group):
    file = anna.send_document(group, b"<p>", "Хроника.html").document
    response = await http.get(f"/page/file/{file.id}")
    assert response.content_type == "application/octet-stream"
    assert (response.content_disposition.type, response.content_disposition.filename) == (
        "attachment",
        file.name,
    )
