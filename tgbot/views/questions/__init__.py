"""An open question, at home or on a sortie: a card, a fight, a trade or a bag."""
