"""Widgets, colours and helpers that every panel shares."""
