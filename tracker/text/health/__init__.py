"""Illness, Wounds, care and effects in words."""
