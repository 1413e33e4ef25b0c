"""Upgrades of a campaign file's plain data, from each released format version to the next."""
