"""A whole campaign as one JSON file, which docs/moving.md describes."""
