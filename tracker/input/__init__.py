"""Reading what the GM types, and writing it back in the same form."""
