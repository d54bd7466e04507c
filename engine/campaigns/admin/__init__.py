"""For operators: backups and exports."""
