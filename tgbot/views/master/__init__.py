"""The master's desk, and the messages that come from it."""
