"""The operator's settings, from the environment and from `.env` in the working folder."""

import difflib
import io
import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qsl, urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings

from engine.startup import network

log = logging.getLogger(__name__)

TELEGRAM = "https://api.telegram.org"
EDIT_DELAY = 0.7
# The parameters that both Celery and the Redis client understand.
_REDIS_TLS = {"ssl_cert_reqs", "ssl_ca_certs", "ssl_certfile", "ssl_keyfile"}
_SIGNS = "with the signs in a password percent-encoded"
_PROXY = f"like http://host:3128 or socks5://user:password@host:1080, {_SIGNS}"
_SECRET = "1 to 256 Latin letters, digits, _ or -"

Port = Annotated[int, Field(ge=1, le=65535)]
Factor = Annotated[
    float, Field(gt=0, le=1_000_000, description="a number above 0, such as 1 or 0.5, and at most 1000000")
]


class SetupError(Exception):
    """Something that the operator must mend, told in one line."""


def data_folder() -> Path:
    return user_data_path("shelterbot", appauthor=False)


def default_database_file() -> Path:
    return data_folder() / "shelterbot.sqlite3"


class Settings(BaseModel, frozen=True, extra="forbid", hide_input_in_errors=True):
    """A description says what the setting must be. A wrong value is never echoed: it may be a secret."""

    bot_token: SecretStr | None = Field(
        default=None, description="the token from @BotFather: digits, a colon and a secret, with no spaces"
    )
    database_url: str = Field(
        default_factory=lambda: f"sqlite:///{default_database_file()}",
        repr=False,
        description="sqlite:///relative/file, sqlite:////absolute/file or "
        f"postgresql://user:password@host/name, {_SIGNS}",
    )
    redis_url: str | None = Field(
        default=None,
        repr=False,
        description=f"like redis://host:6379/0, {_SIGNS}; only rediss:// takes parameters, the ssl_ ones",
    )
    telegram_api_url: str = Field(default=TELEGRAM, description="an http:// or https:// address")
    telegram_proxy: str | None = Field(default=None, repr=False)
    https_proxy: str | None = Field(default=None, repr=False)
    all_proxy: str | None = Field(default=None, repr=False)
    no_proxy: str = ""
    webhook_url: str | None = Field(
        default=None, description="the public https:// address that leads to this bot"
    )
    webhook_secret: SecretStr | None = Field(default=None, description=_SECRET)
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = Field(default=8080, description="a port from 1 to 65535")
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = Field(default=None, description="a port from 1 to 65535")
    menus: Literal["auto", "private"] = Field(default="auto", description="auto or private")
    default_language: str = Field(default="ru", description="ru, en, or another folder of locales/")
    packs_dir: Path = Field(
        default_factory=lambda: data_folder() / "packs", description="a folder whose subfolders are packs"
    )
    min_phase_seconds: int = Field(
        default=30, ge=1, le=86400, description="a whole number of seconds from 1 to 86400"
    )
    send_rate_factor: Factor = 1
    user_rate_factor: Factor = 1
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = Field(
        default="INFO", description="DEBUG, INFO, WARNING or ERROR"
    )

    def proxy(self) -> network.Proxy | None:
        """The way to TELEGRAM_API_URL. The usual variables serve other programs too, so only the one that
        applies is checked, and only when it is needed."""
        usual = () if network.bypassed(self.telegram_api_url, self.no_proxy) else ("https_proxy", "all_proxy")
        for name in ("telegram_proxy", *usual):
            if address := getattr(self, name):
                try:
                    return network.Proxy(name.upper(), network.proxy_url(address))
                except ValueError:
                    raise SetupError(f"{name.upper()} must be {_PROXY}.") from None
        return None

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

    @field_validator("packs_dir")
    @classmethod
    def _packs(cls, folder: Path) -> Path:
        # A quoted "C:\new" gets a line break.
        _require(not re.search(r"[\x00-\x1f]", str(folder)))
        return Path(os.path.expanduser(folder))  # noqa: PTH111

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
    def _upper(cls, value: str) -> str:
        return value.upper()

    @field_validator("menus", "default_language", mode="before")
    @classmethod
    def _lower(cls, value: str) -> str:
        return value.lower()

    @model_validator(mode="after")
    def _webhook_has_a_secret(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise SetupError(f"WEBHOOK_URL needs WEBHOOK_SECRET: {_SECRET}.")
        return self


class _FromEnvironment(BaseSettings, Settings, frozen=True, env_ignore_empty=True, validate_default=False):
    """A plain `Settings`, as the demo makes, takes nothing from the environment."""

    @classmethod
    def settings_customise_sources(cls, settings_cls: Any, *_: Any, **sources: Any) -> tuple[Any, ...]:
        return sources["env_settings"], sources["init_settings"]

    @field_validator("*", mode="before")
    @classmethod
    def _unquoted(cls, value: object) -> object:
        """`docker --env-file` and Windows' `set` keep the quotes and the spaces."""
        if isinstance(value, str) and not (value := re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip())):
            raise PydanticUseDefault
        return value


def load(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file. An empty value counts as not set."""
    written = _read(env_file)
    try:
        settings = _FromEnvironment(
            **{name: written[name] for name in written.keys() & Settings.model_fields}
        )
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        source = "the environment" if os.getenv(name.upper()) or name not in written else env_file
        expected = Settings.model_fields[name].description
        raise SetupError(f"{name.upper()} in {source} must be {expected}.") from None
    _point_out_slips(written, settings, env_file)
    return settings


def _point_out_slips(written: Mapping[str, str], settings: Settings, env_file: Path) -> None:
    """Only a warning, since the file may serve other programs too."""
    for name in (name for name in written if name not in Settings.model_fields):
        close = difflib.get_close_matches(name, Settings.model_fields, 1, 0.8)
        meant = "bot_token" if name.endswith("token") else next(iter(close), None)
        if meant and meant not in settings.model_fields_set:
            log.warning("%s in %s is not a setting. Did you mean %s?", name.upper(), env_file, meant.upper())


def _read(path: Path) -> dict[str, Any]:
    """pydantic-settings' own reader would expand a password's `$`, skip a broken line, and stop at a comment
    that is not UTF-8."""
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from None
    values = {}
    for key, value, (source, line), broken in parse_stream(io.StringIO(text)):
        line += source.count("\n") - source.lstrip().count("\n")
        if "\0" in source or ("\ufffd" in (value or "") and str(key).lower() in Settings.model_fields):
            raise SetupError(f"{path}, line {line}: not UTF-8. Save the file as UTF-8.")
        if broken or (key and value is None):
            raise SetupError(f"{path}, line {line}: expected NAME=value, with any quotes closed.")
        if key and value:
            values[key.lower()] = value
    return values


def _is_address(url: str, *schemes: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0 and " " not in url


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("not as expected")
