"""Looking up the stored facts of published months."""
