"""“Play now”: a private game against rivals, with no GM and no deadline."""
