"""The GM's side: his desk, rulings, undo, members and house rules."""
