"""What every handler needs: who is asking, and about which campaign."""
