import pytest

from engine.startup.settings import Settings, SetupError
from tgbot.cli.language import require_language


def test_the_default_language_must_have_a_folder():
    require_language(Settings(default_language="EN"))
    with pytest.raises(SetupError, match="DEFAULT_LANGUAGE must be ru or en"):
        require_language(Settings(default_language="english"))
