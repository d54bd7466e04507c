"""Chats and their members: coming, going, help and the command menus."""
