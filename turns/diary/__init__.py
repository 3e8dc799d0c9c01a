"""Paris’s diary: what is on, who is coming, and one tap to put it on a sheet."""
