"""What a long-running process needs: logs, metrics, health checks and a database thread."""
