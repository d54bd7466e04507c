"""Before the first morning: the lobby, joining, and building a character."""
