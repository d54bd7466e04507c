"""The people of the house: their shares, their traits and their deaths."""
