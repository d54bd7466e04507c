"""Updates on their way from Telegram to the handlers."""
