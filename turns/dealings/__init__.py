"""A player's dealings with the rivals: how he stands with each, and what he may ask of them."""
