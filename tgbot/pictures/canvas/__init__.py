"""Paper, pencil, lettering and the shared backdrop."""
