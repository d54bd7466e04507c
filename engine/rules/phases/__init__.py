"""The day from morning to dawn, one module for each of its parts."""
