"""A player’s aim, his next rung toward it, and whole months that the rivals’ planner suggests to him."""
