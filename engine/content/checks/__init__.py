"""Cross-checks that a schema cannot make, and the limits of a pack."""
