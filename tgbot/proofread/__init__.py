"""Checks that cards can be played, and that they and their texts fit each other."""

from tgbot.proofread.content import proofread, proofread_all, proofread_pack

__all__ = ["proofread", "proofread_all", "proofread_pack"]
