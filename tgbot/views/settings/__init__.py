"""The campaign's settings, votes and notices."""
