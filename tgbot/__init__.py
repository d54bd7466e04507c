"""The Telegram side: command line, handlers, screens and the sender."""
