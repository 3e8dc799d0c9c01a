"""A campaign's front door: its home page, a character's birth, and the world over the API."""
