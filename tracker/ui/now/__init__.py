"""The moment at the table: scenes that are due, this place, and what just happened."""
