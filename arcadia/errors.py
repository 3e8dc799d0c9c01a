class RefusedError(Exception):
    """Nothing was changed. The message says why, to whoever asked."""
