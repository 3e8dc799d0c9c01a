"""What the paper remembers from month to month."""
