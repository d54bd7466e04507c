"""The game: its content, its rules, its storage and its simulator."""
