"""Stored campaigns: the database, the one service that writes to it, the schedule and the outbox."""
