"""Settings and votes."""
