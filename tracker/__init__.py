"""A campaign tracker for Warhammer Fantasy Roleplay, 2nd edition."""

VERSION = "3.0.0"
