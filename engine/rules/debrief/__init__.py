"""The moments that decided a finished campaign, and what might have been done."""
