"""Lengths, times of day and time zones as people type them. Each reader gives None for anything else."""

from tgbot.text.parsing.lengths import length, named_pace
from tgbot.text.parsing.times import means_off, quiet_hours, time_of_day
from tgbot.text.parsing.zones import zone

__all__ = ["length", "means_off", "named_pace", "quiet_hours", "time_of_day", "zone"]
