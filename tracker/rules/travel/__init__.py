"""Plans, the march and its forecast."""
