"""Celery: everything that happens because time passed."""
