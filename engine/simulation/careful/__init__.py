"""The policy of a thoughtful group."""
