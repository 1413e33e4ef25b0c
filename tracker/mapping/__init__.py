"""Painting the map, for the window and for paper. Nothing here is a widget."""
