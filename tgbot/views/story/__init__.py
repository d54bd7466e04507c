"""The journal as prose: the story first, then a line of consequences, and the dice in a folded quote."""
