"""How each sort of story is told."""
