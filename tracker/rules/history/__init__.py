"""Returning to an earlier campaign: a morning, which takes back play, or a backup, which takes back everything."""
