"""/gm, and what a master taps and types."""
