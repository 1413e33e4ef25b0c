"""A campaign tracker for Warhammer Fantasy Roleplay, 2nd edition."""

VERSION = "2.0.0"
