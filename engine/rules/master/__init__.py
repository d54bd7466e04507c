"""A human game master: the seat, and what can be done from the desk."""
