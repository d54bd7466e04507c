"""Commands as people type them: in any case or keyboard layout, with stray punctuation and mentions."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from locales import word_lists
from tgbot.text.user_text import clean

# In another layout the slash's key may give a full stop.
_COMMAND = re.compile(
    r"(?:@(?P<before>\w+)[,:]? ?)?(?P<sign>[/\\.]*) ?(?P<name>\w+?)"
    r"(?:(?:[.,!?]*@| @(?=\w*bot\b))(?P<after>\w+))?(?:[^\w\s/@]*$|[.,:;!?)…]* (?P<args>.*))",
    re.IGNORECASE,
)

# A length that is run into its command. Other commands with digits in them may be another bot's.
_RUN_IN = re.compile(r"^(/(?:extend|newgame))(?:(@\w+)[=:+]|[_=:+]?)(?=[0-9])", re.IGNORECASE)


class TypedCommand(NamedTuple):
    """`addressed` means that it names this bot."""

    name: str
    args: str
    addressed: bool

    def __str__(self) -> str:
        return f"/{self.name} {self.args}".strip()


def in_latin_layout(text: str) -> str:
    return text.lower().translate(_layouts())


@cache
def _layouts() -> dict[int, str]:
    rows = (row for each in word_lists.every() for row in each.commands.layout.items())
    return {ord(own): latin for row in rows for own, latin in zip(*row, strict=False)}


@cache
def _other_names() -> dict[str, str]:
    return {word: name for each in word_lists.every() for word, name in each.commands.names.items()}


def read(text: str, known: Collection[str], username: str, private: bool) -> TypedCommand | None:
    """None for plain talk and for another bot's command. After a slash, the name may be an unknown one."""
    line, own = _RUN_IN.sub(r"\1\2 ", clean(text)), username.lower()
    line, closing = re.subn(rf" ?@{re.escape(own)}\W*$", "", line, flags=re.IGNORECASE)
    if not (match := _COMMAND.fullmatch(line)):
        return None
    named = {name.lower() for name in (match["before"], match["after"]) if name}
    if named - {own}:
        return None
    typed, addressed = match["name"].lower(), bool(named or closing)
    name, args = _name(typed), _to_the_point(match["args"] or "")
    second, _, rest = args.partition(" ")
    if name not in known and _name(typed + second.lower()) in known:
        # As in "/new game".
        name, args = _name(typed + second.lower()), rest
    if match["sign"].startswith("/"):
        meant = True
    elif match["sign"]:
        meant = name in known and (private or addressed)
    else:
        meant = (name in known and bool(match["before"])) or (private and name == "cancel" and not args)
    return TypedCommand(name, args, addressed) if meant else None


def says_nothing(args: str) -> bool:
    """Whether the words after a command only repeat it or urge it on."""
    for idle in filter(None, (each.commands.idle for each in word_lists.every())):
        args = idle.sub("", args.lower())
    return not re.search(r"\w", args)


def _name(typed: str) -> str:
    typed = typed.replace("_", "")
    return _other_names().get(typed) or in_latin_layout(typed).rstrip(".,")


def _to_the_point(args: str) -> str:
    for polite in filter(None, (each.commands.polite for each in word_lists.every())):
        args = re.sub(rf"[ ,]*{polite.pattern}[,.!]*", "", args, flags=re.IGNORECASE).strip()
    return args if re.search(r"[\w-]", args) else ""


def has_slash(text: str, known: Collection[str]) -> bool:
    """Whether it begins like a command or holds one. "Europe/Berlin" does neither."""
    line = clean(text)
    inside = (in_latin_layout(word) for word in re.findall(r"(?<!\w)[/\\](\w+)", line))
    return line.startswith(("/", "\\")) or any(word in known for word in inside)
