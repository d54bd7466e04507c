"""Whole campaigns played by policies, with no chat and no database."""
