"""Editors for the campaign's settings and rule definitions."""
