"""The `shelterbot` command. Each subcommand imports what it needs when it runs, so the others start fast."""

import io
import sys

INTERRUPTED = 130


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # JSON is UTF-8 whatever the console's code page
    try:
        # Imported here, so that a Ctrl-C in the first half second is as quiet as a later one.
        from tgbot.cli.app import dispatch

        dispatch()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
