"""Stateless screens: a filtered campaign and a route give a text and a keyboard."""
