import os

import pytest

from engine.startup.settings import Settings, SetupError, load

TOKEN = "123456789:AAH-secret_secret_secret_secret_secr"


@pytest.fixture
def from_file(tmp_path, monkeypatch):
    def read(content, **environment):
        path = tmp_path / ".env"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr(os, "environ", environment)
        return load(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        f"BOT_TOKEN={TOKEN}",
        f"\ufeffBOT_TOKEN={TOKEN}\r\nREDIS_URL=\r\n",
        f"LOG_LEVEL=info\rBOT_TOKEN={TOKEN}\r",
        f'export BOT_TOKEN="{TOKEN}"\n',
        f"  BOT_TOKEN = '{TOKEN}'  # the test bot\n",
        f"bot_token={TOKEN}\u00a0\n",
        f"BOT_TOKEN=\nBOT_TOKEN={TOKEN}\n",
        f"BOT_TOKEN={TOKEN}\nBOT_TOKEN=\n",
        f"BOT_TOKEN={TOKEN}\nREDIS_URL= # none yet\n",
        f"# Токен бота\r\nBOT_TOKEN={TOKEN} # от @BotFather\r\n".encode("utf-8-sig"),
        f"BOT_TOKEN={TOKEN} # от @BotFather\r\nPOSTGRES_PASSWORD=пароль\r\n".encode("cp1251"),
        f"# Токен бота\nBOT_TOKEN={TOKEN}\nPOSTGRES_PASSWORD=other\n".encode("cp1251"),
    ],
)
def test_the_token_is_read_however_the_file_was_saved(from_file, content):
    assert dict(from_file(content)) == dict(Settings(bot_token=TOKEN))


def test_the_environment_wins_unless_it_is_empty(from_file):
    settings = from_file(
        "MIN_PHASE_SECONDS=5\nSEND_RATE_FACTOR=0,5", MIN_PHASE_SECONDS="7", SEND_RATE_FACTOR=""
    )
    assert (settings.min_phase_seconds, settings.send_rate_factor) == (7, 0.5)


def test_a_password_keeps_its_dollars_and_a_heroku_address_is_understood(from_file):
    settings = from_file("DATABASE_URL=postgres://me:a${b}$c@127.0.0.1/game")
    assert settings.database_url == "postgresql://me:a${b}$c@127.0.0.1/game"


def test_the_example_file_means_the_defaults(from_file, request):
    assert dict(from_file((request.config.rootpath / ".env.example").read_bytes())) == dict(Settings())


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "paste it here"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/game"),
        ("DATABASE_URL", "sqlite://game.db"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "postgresql://127.0.0.1:many/game"),
        ("DATABASE_URL", "sqlite:///game.db?mode=rwc"),
        ("DATABASE_URL", "sqlite:///games/"),
        ("DATABASE_URL", "sqlite:///C:\new.db"),
        ("REDIS_URL", "localhost:6380"),
        ("REDIS_URL", "redis://127.0.0.1?db=1"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081"),
        ("MIN_PHASE_SECONDS", "-3"),
        ("MIN_PHASE_SECONDS", "2 minutes"),
        ("SEND_RATE_FACTOR", "nan"),
        ("USER_RATE_FACTOR", "1,000"),
        ("METRICS_PORT", "70000"),
        ("MENUS", "public"),
        ("BOT_TOKEN", f"“{TOKEN}”"),
        ("WEBHOOK_SECRET", "two words"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not_repeated(from_file, name, value):
    with pytest.raises(SetupError, match=f"^{name} in the environment must be [^\n]+$") as refusal:
        from_file("", **{name: value})
    assert value not in str(refusal.value)


def test_a_webhook_needs_a_secret(from_file):
    with pytest.raises(SetupError, match="WEBHOOK_URL needs WEBHOOK_SECRET"):
        from_file("WEBHOOK_URL=https://127.0.0.1/hook")


@pytest.mark.parametrize("line", [TOKEN, f'BOT_TOKEN="{TOKEN}', f"BOT_TOKEN: {TOKEN}"])
def test_a_line_that_is_no_assignment_is_pointed_out_by_its_number(from_file, line):
    with pytest.raises(SetupError, match="line 3: expected NAME=value") as refusal:
        from_file(f"LOG_LEVEL=INFO\n\n{line}\n")
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("", "?ssl_cert_reqs=required"),
        ("?ssl_ca_certs=/ca.pem", "?ssl_ca_certs=/ca.pem&ssl_cert_reqs=required"),
        ("?ssl_cert_reqs=none", "?ssl_cert_reqs=none"),
    ],
)
def test_the_certificate_of_redis_is_checked_unless_the_operator_says_not_to(given, used):
    assert Settings(redis_url=f"rediss://127.0.0.1/0{given}").redis_url == f"rediss://127.0.0.1/0{used}"


def test_a_misspelt_name_is_pointed_out_and_another_programs_is_not(from_file, caplog):
    from_file(f"TELEGRAM_TOKEN={TOKEN}\nDATABASE_URI=sqlite:///a\nPOSTGRES_PASSWORD=x\nEDITOR=vi\n")
    assert [line.split()[-1] for line in caplog.messages] == ["BOT_TOKEN?", "DATABASE_URL?"]
    assert TOKEN not in caplog.text
    caplog.clear()
    from_file(f"BOT_TOKEN={TOKEN}\nGITHUB_TOKEN=x\n")
    assert not caplog.messages


@pytest.mark.parametrize(
    "content", [f"BOT_TOKEN={TOKEN}\r\n".encode("utf-16"), "DATABASE_URL=sqlite:///игра.db".encode("cp1251")]
)
def test_a_setting_in_another_encoding_is_refused_and_not_misread(from_file, content):
    with pytest.raises(SetupError, match="line 1: not UTF-8"):
        from_file(content)


def test_the_quotes_that_docker_keeps_are_dropped(from_file):
    settings = from_file("", BOT_TOKEN=f'"{TOKEN}" ', MENUS="'Private'", REDIS_URL='""')
    assert dict(settings) == dict(Settings(bot_token=TOKEN, menus="private"))


def test_settings_made_in_code_take_nothing_from_the_environment(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1")
    assert Settings().redis_url is None


@pytest.mark.parametrize(
    ("variables", "used"),
    [
        ({}, None),
        ({"TELEGRAM_PROXY": "socks5://a:1", "HTTPS_PROXY": "http://b:2", "NO_PROXY": "*"}, "socks5://a:1"),
        ({"HTTPS_PROXY": "http://u:p%40@b:2/", "ALL_PROXY": "nonsense://"}, "http://u:p%40@b:2"),
        ({"https_proxy": "b:2"}, "http://b:2"),
        ({"HTTPS_PROXY": "", "all_proxy": "socks5h://c"}, "socks5://c:1080"),
        ({"HTTPS_PROXY": "http://b:2", "no_proxy": "localhost, .telegram.org"}, None),
        ({"HTTPS_PROXY": "http://b:2", "NO_PROXY": "gram.org,10.0.0.0/8"}, "http://b:2"),
        (
            {"HTTPS_PROXY": "http://b:2", "NO_PROXY": "10.0.0.0/8", "TELEGRAM_API_URL": "http://10.1.2.3"},
            None,
        ),
        ({"ALL_PROXY": "nonsense://", "TELEGRAM_API_URL": "http://localhost:8081"}, None),
        ({"HTTPS_PROXY": "http://b:2", "TELEGRAM_API_URL": "http://127.0.0.2:8081"}, None),
        ({"HTTPS_PROXY": "http://b:2", "TELEGRAM_API_URL": "http://[::1]:8081"}, None),
        ({"TELEGRAM_PROXY": "http://a:1", "TELEGRAM_API_URL": "http://127.0.0.1:8081"}, "http://a:1"),
    ],
)
def test_which_proxy_is_used(from_file, variables, used):
    proxy = from_file("", **variables).proxy()
    assert (proxy and proxy.url) == used


@pytest.mark.parametrize("name", ["TELEGRAM_PROXY", "HTTPS_PROXY"])
@pytest.mark.parametrize(
    "value", ["tg://proxy?secret=hunter2", "http://me:hunter2/x@a:1", "http://me:12#hunter2@a:1", "socks5://"]
)
def test_a_wrong_proxy_is_named_and_not_repeated(from_file, name, value):
    with pytest.raises(SetupError, match=f"^{name} must be") as refusal:
        from_file("", **{name: value}).proxy()
    assert "hunter2" not in str(refusal.value)
