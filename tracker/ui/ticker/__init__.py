"""The day ticker."""
