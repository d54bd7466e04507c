"""Commands as people type them: in any case or keyboard layout, with stray punctuation and mentions."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tgbot.text.user_text import clean

# The Russian layout, and the Ukrainian and Belarusian letters that differ from it.
_LAYOUT = str.maketrans("йцукенгшщзфывапролдячсмитьіў", "qwertyuiopasdfghjklzxcvbnmso")
_IN_RUSSIAN = {"отмена": "cancel", "помощь": "help", "правила": "rules", "старт": "start", "статус": "status"}
# In the Russian layout the slash's key gives a full stop, and the full stop's key «ю».
_COMMAND = re.compile(
    r"(?:@(?P<before>\w+)[,:]? ?)?(?P<sign>[/\\.]*) ?(?P<name>\w+?)[юб]?"
    r"(?:(?:[.,!?]*@| @(?=\w*bot\b))(?P<after>\w+))?(?:[^\w\s/@]*$|[.,:;!?)…]* (?P<args>.*))",
    re.IGNORECASE,
)


class TypedCommand(NamedTuple):
    """`addressed` means that it names this bot."""

    name: str
    args: str
    addressed: bool

    def __str__(self) -> str:
        return f"/{self.name} {self.args}".strip()


def in_latin_layout(text: str) -> str:
    return text.lower().translate(_LAYOUT)


def read(text: str, known: Collection[str], username: str, private: bool) -> TypedCommand | None:
    """None for plain talk and for another bot's command. After a slash, the name may be an unknown one."""
    line, own = clean(text), username.lower()
    line, closing = re.subn(rf" @{re.escape(own)}\W*$", "", line, flags=re.IGNORECASE)
    if not (match := _COMMAND.fullmatch(line)):
        return None
    named = {name.lower() for name in (match["before"], match["after"]) if name}
    if named - {own}:
        return None
    typed, addressed = match["name"].lower(), bool(named or closing)
    name = _IN_RUSSIAN.get(typed) or in_latin_layout(typed).replace("_", "")
    args = match["args"] if re.search(r"[\w-]", match["args"] or "") else ""
    if match["sign"].startswith("/"):
        meant = True
    elif match["sign"]:
        meant = name in known and (private or addressed)
    else:
        meant = (name in known and bool(match["before"])) or (private and name == "cancel" and not args)
    return TypedCommand(name, args, addressed) if meant else None


def has_slash(text: str, known: Collection[str]) -> bool:
    """Whether it begins like a command or holds one. "Europe/Berlin" does neither."""
    line = clean(text)
    inside = (in_latin_layout(word) for word in re.findall(r"(?<!\w)[/\\](\w+)", line))
    return line.startswith(("/", "\\")) or any(word in known for word in inside)
