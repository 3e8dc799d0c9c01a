"""Play with no players: scenarios and simulated campaigns."""
