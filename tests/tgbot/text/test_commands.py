from itertools import repeat

import pytest

from tgbot.text import commands, parsing

KNOWN = ("help", "newgame", "cancel", "settings", "start", "extend", "pause")


def read(text, private=False):
    command = commands.read(text, KNOWN, "The_Bot", private)
    return command and str(command)


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        (
            "/help",
            ["/help.", "/HELP", " /help", "/help?!", "/ help", "//help", "/help)", "/help 🙏", "/help🙏"],
        ),
        ("/help", ["/рудз", "/Рудзю", "/помощь", "/help@the_bot,", "@the_bot /help", "@the_bot, help"]),
        ("/newgame", ["/newgame @the_bot", "/new_game", "/newgame @THE_BOT !"]),
        (
            "/newgame 10m",
            ["/newgame @the_bot 10m", "/newgame 10m @the_bot", "/newgame, 10m", "/newgame\n10m"],
        ),
        ("/help", ["/help.@the_bot", "/рудз@the_bot"]),
        (
            "/newgame 10m",
            ["/newgame10m", "/newgame_10m", "/newgame=10m", "/newgame10m@the_bot", "/newgame 10m@the_bot"],
        ),
        ("/newgame 10m", ["/new game 10m", "/новая игра 10m", "/newgame 10m, please!", "/newgame плиз 10m"]),
        ("/extend 20", ["/extend20", "/extend+20", "/extend:20", "/продлить 20", "/extend@the_bot=20"]),
        ("/pause", ["/пауза", "/pause пожалуйста"]),
        ("/help2", ["/help2"]),
        ("/help @anna", ["/help @anna"]),
        ("/settings +3", ["/settings +3"]),
        ("/start 1-last_words_0-ab", ["/start 1-last_words_0-ab"]),
        (
            None,
            ["help", "/help@other_bot", "/help @other_bot", "@anna /help", "/usr/bin", ".help", "а /help"],
        ),
    ],
)
def test_commands_in_a_group(meant, typed):
    assert {text: read(text) for text in typed} == dict.fromkeys(typed, meant)


def test_in_private_the_slash_may_be_mistyped_too():
    for text in ("\\cancel", ".cancel", ".сфтсуд", "/сфтсуд", "Отмена", "отмена!"):
        assert read(text, private=True) == "/cancel"
    for text in ("Help", "...и всё", "Отмена рейса застала её здесь", "Europe/Berlin"):
        assert read(text, private=True) is None and not commands.has_slash(text, KNOWN)


def test_a_unit_in_the_wrong_layout():
    assert list(map(parsing.length, ["10ь", "2Р", "90 ы", "1р30ь", "10 раз"], repeat("ru"))) == [
        600,
        7200,
        90,
        5400,
        None,
    ]


@pytest.mark.parametrize(
    ("zone", "typed"),
    [
        ("Europe/Berlin", ["CEST", "cet", "CET/CEST", "CEST (UTC+2)"]),
        ("Europe/Helsinki", ["EEST", "EET"]),
        ("Europe/Moscow", ["MSK", "по MSK"]),
        ("America/New_York", ["EST", "EDT", "ET"]),
        ("Etc/GMT-5", ["МСК+2", "msk +2", "ГМТ+5", "GMT+05:00"]),
        (None, ["IST", "CET/EET"]),
    ],
)
def test_a_zones_usual_letters(zone, typed):
    assert {text: parsing.zone(text, "ru") for text in typed} == dict.fromkeys(typed, zone)
