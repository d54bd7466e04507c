"""When phases open and close, and what a group can decide about that."""
