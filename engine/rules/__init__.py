"""The pure game: a world and a command give a changed world and its events."""
