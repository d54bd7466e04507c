"""The house in cross-section."""
