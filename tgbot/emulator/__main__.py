"""Run the Bot API emulator alone: python -m tgbot.emulator --port 8081."""

import argparse
import asyncio
import contextlib

from .server import TOKEN, Emulator


async def serve(emulator: Emulator) -> None:
    async with emulator:
        print(f"TELEGRAM_API_URL={emulator.url}", flush=True)
        await emulator.closing.wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tgbot.emulator", description=__doc__)
    parser.add_argument("--port", type=int, default=8081, help="0 takes any free port (default: %(default)s)")
    parser.add_argument("--token", default=TOKEN, help="the only token accepted (default: %(default)s)")
    parser.add_argument("--rate-factor", type=float, default=1, help="multiplies flood limits; 0 lifts them")
    options = parser.parse_args()
    if not options.rate_factor >= 0:
        parser.error("--rate-factor must be 0 or more")
    try:
        emulator = Emulator(options.token, port=options.port, rate_factor=options.rate_factor)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve(emulator))
    except (ValueError, OverflowError, OSError) as error:
        parser.exit(1, f"The emulator cannot start: {error}\n")


if __name__ == "__main__":
    main()
