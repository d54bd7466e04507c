"""The running bot: intake, limits, logs, monitoring, and how they are put together."""
