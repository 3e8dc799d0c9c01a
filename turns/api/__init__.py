"""What every call of the API shares: tokens, limits and the schema."""
