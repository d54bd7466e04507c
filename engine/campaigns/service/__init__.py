"""The calls that the bot and the workers make, each of them one transaction."""
