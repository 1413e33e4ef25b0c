"""Character cards and the character sheet."""
