"""The tables, the connection, and how a campaign is loaded and saved."""
