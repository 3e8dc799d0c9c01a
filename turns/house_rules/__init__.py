"""Changing a campaign’s house rules: by hand, by adding to its lists, or from a file."""
