"""The game's buttons, and the commands that ask how things stand."""
