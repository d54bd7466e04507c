"""A stretch in which players could not reach the bot."""

import math
from dataclasses import dataclass


@dataclass
class Blackout:
    """In Unix seconds, by the machine's clock. `one_way` is a webhook cut off from a bot that can still call.

    Such a bot can learn of it only from an update that is held up.
    """

    start: float
    end: float = math.inf
    one_way: bool = False
