"""Packs: whose they are, which chats play them, and how they are forgotten."""
