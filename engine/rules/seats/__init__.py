"""The players: making a character, joining, being absent, and what the dead can still do."""
