"""The scenes that people have to themselves: one a night at home, and one a day for the bedridden."""
