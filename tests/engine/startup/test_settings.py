import pytest

from engine.startup.settings import Settings, SetupError, load

TOKEN = "123456789:AAH-secret_secret_secret_secret_secr"


@pytest.fixture
def from_file(tmp_path):
    def read(content, **environment):
        path = tmp_path / ".env"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(environment, path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        f"BOT_TOKEN={TOKEN}",
        f"\ufeffBOT_TOKEN={TOKEN}\r\nREDIS_URL=\r\n",
        f"LOG_LEVEL=info\rBOT_TOKEN={TOKEN}\r",
        f'export BOT_TOKEN="{TOKEN}"\n',
        f"  BOT_TOKEN = '{TOKEN}'  # the test bot\n",
        f"BOT_TOKEN=“{TOKEN}”\n",
        f"bot_token={TOKEN}\u00a0\u200b\n",
        f"BOT_TOKEN=\nBOT_TOKEN={TOKEN}\n",
        f"BOT_TOKEN={TOKEN}\nBOT_TOKEN=\n",
        f"BOT_TOKEN={TOKEN}\nREDIS_URL= # none yet\n",
        f"BOT_TOKEN={TOKEN}\r\n".encode("utf-16"),
        f"# Токен бота\nBOT_TOKEN={TOKEN}\nPOSTGRES_PASSWORD=other\n".encode("cp1251"),
    ],
)
def test_the_token_is_read_however_the_file_was_saved(from_file, content):
    assert from_file(content) == Settings(bot_token=TOKEN)


def test_the_environment_wins_unless_it_is_empty(from_file):
    settings = from_file(
        "MIN_PHASE_SECONDS=5\nSEND_RATE_FACTOR=0,5", MIN_PHASE_SECONDS="7", SEND_RATE_FACTOR=""
    )
    assert (settings.min_phase_seconds, settings.send_rate_factor) == (7, 0.5)


def test_a_password_keeps_its_dollars_and_a_heroku_address_is_understood(from_file):
    settings = from_file("DATABASE_URL=postgres://me:a${b}$c@127.0.0.1/game")
    assert settings.database_url == "postgresql://me:a${b}$c@127.0.0.1/game"


def test_the_example_file_means_the_defaults(from_file, request):
    assert from_file((request.config.rootpath / ".env.example").read_bytes()) == Settings()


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
