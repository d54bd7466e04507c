"""Whatever runs until it needs an answer: cards, fights, trades, raids and sorties."""
