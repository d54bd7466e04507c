"""Which cards can come up, and dealing them."""
