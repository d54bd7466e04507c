"""What a finished campaign leaves behind: a closing picture to forward, and a diary to keep."""

from tgbot.chronicle.keepsakes import closing, diary

__all__ = ["closing", "diary"]
