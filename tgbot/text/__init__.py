"""Words for the game's things, and reading what people type."""
