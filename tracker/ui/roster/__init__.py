"""The column of character cards."""
