"""Who may not see the next morning, and why: the steps that the dice will play, summed over every face."""
