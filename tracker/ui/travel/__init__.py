"""The Travel tab."""
