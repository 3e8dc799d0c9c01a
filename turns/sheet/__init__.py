"""Writing and saving order sheets. Forms, the API and the GM all save through `saving`."""
