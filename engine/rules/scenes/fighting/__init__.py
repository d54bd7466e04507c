"""Weapons and wounds: a fight on a sortie, and the defence of the house."""
