"""A month's course: opening, resolving, publishing and restoring."""
