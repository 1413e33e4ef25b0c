"""Dates, and what is due on them."""
