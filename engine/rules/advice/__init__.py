"""What a sensible housemate would do, from what the group can see. Nothing here happens without a tap."""
