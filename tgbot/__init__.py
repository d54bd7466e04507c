"""The Telegram side: command line, handlers, screens and their delivery."""
