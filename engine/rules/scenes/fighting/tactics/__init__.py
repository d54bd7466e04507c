"""Tactical fights, by the rules of «Странники»: a second procedure for a fight's frame."""
