"""Imports, exports and the players' window."""
