"""Which Russian each translation was made from: a line for a message, so that changes merge."""

import json
import tomllib
from collections.abc import Mapping
from hashlib import blake2b
from pathlib import Path

from fluent.syntax import ast
from fluent.syntax.serializer import serialize_message

from locales import TextError

_FILE = "translated-from.toml"
_HEADING = "# Fingerprints of the Russian that was translated. `shelterbot translated` writes this file.\n"

# By file, and then by message.
Fingerprints = Mapping[str, Mapping[str, str]]


def of(message: ast.Message) -> str:
    """Comments and indents do not count."""
    text = serialize_message(ast.Message(message.id, message.value, message.attributes))
    return blake2b(text.encode(), digest_size=3).hexdigest()


def read(folder: Path) -> Fingerprints:
    file = folder / _FILE
    try:
        return tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
    except ValueError as error:
        raise TextError(f"{folder.name}/{_FILE}: {error}") from None


def write(folder: Path, fingerprints: Fingerprints) -> None:
    lines = [_HEADING]
    for file, messages in sorted(fingerprints.items()):
        lines.append(f"\n[{json.dumps(file, ensure_ascii=False)}]\n")
        lines += (f'{name} = "{mark}"\n' for name, mark in messages.items())
    (folder / _FILE).write_text("".join(lines), "utf-8", newline="\n")
