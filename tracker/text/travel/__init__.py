"""Journeys, the road and the map in words."""
