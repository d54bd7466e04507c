"""What a campaign is made of, and what each reader may see of it."""
