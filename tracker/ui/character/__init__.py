"""The Character tab."""
