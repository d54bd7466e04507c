"""The operator's settings, from the environment and from `.env` in the working folder."""

import codecs
import difflib
import io
import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import parse_qsl, urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

log = logging.getLogger(__name__)

TELEGRAM = "https://api.telegram.org"
EDIT_DELAY = 0.7

Factor = Annotated[float, Field(gt=0, le=1_000_000, allow_inf_nan=False)]
Port = Annotated[int, Field(ge=1, le=65535)]

# What each setting must be. A wrong value is never echoed: it may be a secret on the wrong line.
_EXPECTED = {
    "bot_token": "the token from @BotFather: digits, a colon and a secret, with no spaces",
    "database_url": "sqlite:///relative/file, sqlite:////absolute/file or "
    "postgresql://user:password@host/name, with the signs in a password percent-encoded",
    "redis_url": "like redis://host:6379/0, with the signs in a password percent-encoded; "
    "only rediss:// takes parameters, the ssl_ ones",
    "telegram_api_url": "an http:// or https:// address",
    "webhook_url": "the public https:// address that leads to this bot",
    "webhook_secret": "1 to 256 Latin letters, digits, _ or -",
    "webhook_port": "a port from 1 to 65535",
    "metrics_port": "a port from 1 to 65535",
    "menus": "auto or private",
    "min_phase_seconds": "a whole number of seconds from 1 to 86400",
    "send_rate_factor": "a number above 0, such as 1 or 0.5, and at most 1000000",
    "user_rate_factor": "a number above 0, such as 1 or 0.5, and at most 1000000",
    "log_level": "DEBUG, INFO, WARNING or ERROR",
}
# The parameters that both Celery and the Redis client understand.
_REDIS_TLS = {"ssl_cert_reqs", "ssl_ca_certs", "ssl_certfile", "ssl_keyfile"}


class SetupError(Exception):
    """Something that the operator must mend, told in one line."""


def default_database_file() -> Path:
    return user_data_path("shelterbot", appauthor=False) / "shelterbot.sqlite3"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    bot_token: SecretStr | None = None
    database_url: str = Field(default_factory=lambda: f"sqlite:///{default_database_file()}", repr=False)
    redis_url: str | None = Field(default=None, repr=False)
    telegram_api_url: str = TELEGRAM
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8080
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    menus: Literal["auto", "private"] = "auto"
    min_phase_seconds: int = Field(default=30, ge=1, le=86400)
    send_rate_factor: Factor = 1
    user_rate_factor: Factor = 1
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    def require_token(self) -> str:
        if self.bot_token is None:
            raise SetupError(
                "BOT_TOKEN is not set. Get a token from @BotFather and put it in the environment or in .env; "
                "`shelterbot demo` needs none."
            )
        return self.bot_token.get_secret_value()

    @property
    def database_place(self) -> str:
        """Safe to show: a file's whole path, or an address without user, password or parameters."""
        if self.database_url.startswith("sqlite:///"):
            return str(Path(self.database_url.removeprefix("sqlite:///")).absolute())
        return re.sub(r"(?<=://)[^/]*@|\?.*", "", self.database_url)

    @property
    def edit_delay(self) -> float:
        """How long a board's edit waits for more taps to merge with."""
        return EDIT_DELAY / self.send_rate_factor

    @property
    def secrets(self) -> list[str]:
        """To be blanked out in logs. A very short one would blank out ordinary words too."""
        values = [secret.get_secret_value() for secret in (self.bot_token, self.webhook_secret) if secret]
        return [value for value in values if len(value) >= 8]

    @field_validator("bot_token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        _require(token is None or re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token.get_secret_value()))
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, secret: SecretStr | None) -> SecretStr | None:
        _require(secret is None or re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()))
        return secret

    @field_validator("database_url")
    @classmethod
    def _database(cls, url: str) -> str:
        if url.startswith("sqlite:///"):
            path = url.removeprefix("sqlite:///")
            # Parameters would become part of the name, and so would the \n of a quoted "C:\new".
            _require(path and path != ":memory:" and not re.search(r"[?\x00-\x1f]|/$", path))
            return f"sqlite:///{os.path.expanduser(path)}"  # noqa: PTH111
        url = re.sub("^postgres://", "postgresql://", url)
        _require(url.startswith("postgresql://") and urlsplit(url).port != 0)
        return url

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        _require(_is_address(url, "redis", "rediss") and re.fullmatch("/?[0-9]*", parts.path))
        given = dict(parse_qsl(parts.query, keep_blank_values=True)).keys()
        _require(given <= _REDIS_TLS if parts.scheme == "rediss" else not given)
        if parts.scheme == "rediss" and "ssl_cert_reqs" not in given:
            # Celery would otherwise accept any certificate.
            return parts._replace(query=f"{parts.query}&ssl_cert_reqs=required".lstrip("&")).geturl()
        return url

    @field_validator("telegram_api_url")
    @classmethod
    def _api(cls, url: str) -> str:
        _require(_is_address(url, "http", "https"))
        return url.rstrip("/")

    @field_validator("webhook_url")
    @classmethod
    def _webhook(cls, url: str | None) -> str | None:
        _require(url is None or _is_address(url, "http", "https"))
        return url

    @field_validator("send_rate_factor", "user_rate_factor", mode="before")
    @classmethod
    def _decimal_comma(cls, value: object) -> object:
        """«0,5» is a half. «1,000» could be one or a thousand, and is refused."""
        return re.sub(r"^(\d+),(\d{1,2})$", r"\1.\2", value) if isinstance(value, str) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return value.upper() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _webhook_has_a_secret(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise SetupError(f"WEBHOOK_URL needs WEBHOOK_SECRET: {_EXPECTED['webhook_secret']}.")
        return self


def load(environment: Mapping[str, str] = os.environ, env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file. An empty value counts as not set."""
    written = _read(env_file)
    in_file, in_environment = _known(written), _known(environment)
    _point_out_slips(written, Settings.model_fields.keys() - in_file.keys() - in_environment.keys(), env_file)
    try:
        return Settings.model_validate(in_file | in_environment)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        source = "the environment" if name in in_environment else env_file
        raise SetupError(f"{name.upper()} in {source} must be {_EXPECTED[name]}.") from None


def _point_out_slips(written: Mapping[str, str], unset: set[str], env_file: Path) -> None:
    """Only a warning, since the file may serve other programs too."""
    for name in (name for name, value in written.items() if value and not _is_setting(name)):
        tail = name.lower().rpartition("_")[2]
        meant = (
            ["bot_token"]
            if tail == "token"
            else difflib.get_close_matches(name.lower(), Settings.model_fields, 1, 0.8)
        )
        if unset.intersection(meant):
            log.warning("%s in %s is not a setting. Did you mean %s?", name, env_file, meant[0].upper())


def _known(values: Mapping[str, str]) -> dict[str, str]:
    known = {name.lower(): _bare(value) for name, value in values.items() if _is_setting(name)}
    return {name: value for name, value in known.items() if value}


def _is_setting(name: str) -> bool:
    return name.lower() in Settings.model_fields


def _bare(value: str) -> str:
    """Without what pasting brings along, and without the quotes that `docker --env-file` and `set` keep."""
    value = re.sub("[\u200b-\u200f\u2060\ufeff]", "", value).strip()
    quoted = len(value) > 1 and value[0] + value[-1] in ('""', "''", "“”", "‘’", "«»")
    return value[1:-1].strip() if quoted else value


def _read(path: Path) -> dict[str, str]:
    values: dict[str, str] = {}
    for entry in parse_stream(io.StringIO(_text(path), newline=None)):
        if entry.key and entry.value is not None:
            values[entry.key] = entry.value or values.get(entry.key, "")
        elif entry.error or entry.key:
            source = entry.original.string
            line = entry.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise SetupError(f"{path}, line {line}: expected NAME=value, with any quotes closed.")
    return values


def _text(path: Path) -> str:
    try:
        raw = path.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # a virtual environment is sometimes called .env
        return ""
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # as PowerShell's `>` writes it
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1251", errors="replace")


def _is_address(url: str, *schemes: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0 and " " not in url


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("not as expected")
