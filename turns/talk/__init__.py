"""What players say to each other, and the GM to them."""
