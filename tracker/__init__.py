"""A campaign tracker for Warhammer Fantasy Roleplay, 2nd edition."""

VERSION = "1.0.0"
