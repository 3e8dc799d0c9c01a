"""A whole campaign as one JSON file, which docs/exports.md describes."""
