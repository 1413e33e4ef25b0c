"""Routes, plans, the march and its forecast."""
