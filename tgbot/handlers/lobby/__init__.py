"""Opening a lobby, joining it, and typing or sending the parts of a character."""
