"""Finding the way from one position to another."""
