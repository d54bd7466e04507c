"""Everything that the bot says to Telegram, within its flood limits."""
