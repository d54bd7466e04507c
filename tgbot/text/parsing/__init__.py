"""Lengths, times of day and time zones as people type them. Each reader gives None for anything else."""

from tgbot.text.parsing.extensions import extension
from tgbot.text.parsing.lengths import length, named_pace
from tgbot.text.parsing.notation import named_setting
from tgbot.text.parsing.times import looks_like_a_time, means_off, quiet_hours, time_of_day
from tgbot.text.parsing.zones import zone

__all__ = [
    "extension",
    "length",
    "looks_like_a_time",
    "means_off",
    "named_pace",
    "named_setting",
    "quiet_hours",
    "time_of_day",
    "zone",
]
