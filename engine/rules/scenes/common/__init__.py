"""What cards, fights and sorties all use: asking, taking turns, checks and their odds."""
