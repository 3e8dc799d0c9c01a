"""A campaign's rules as one TOML file of their differences from the standard game."""
