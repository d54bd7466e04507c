"""Everything that the bot says to Telegram, paced to its flood limits."""
