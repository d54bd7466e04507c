"""DEFAULT_LANGUAGE is checked here, since the settings know nothing of the texts."""

from engine.startup.settings import Settings, SetupError
from locales import sources


def require_language(settings: Settings) -> None:
    if settings.default_language not in (known := sources.languages()):
        raise SetupError(f"DEFAULT_LANGUAGE must be {' or '.join(known)}.")
