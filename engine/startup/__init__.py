"""What every process starts with, be it the bot or a Celery worker: settings, logs and connections."""
