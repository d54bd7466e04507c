"""Figures, portraits and characters' cards."""
