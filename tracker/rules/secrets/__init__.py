"""Secrets: keeping them, revealing them, and the one function that says what players may see."""

from tracker.rules.secrets.conditions import conceal, discard_secret, reveal, secret_name
from tracker.rules.secrets.editing import apply_edit
from tracker.rules.secrets.journal import chunks_for_players, why_withheld
from tracker.rules.secrets.view import View, characters_for_players, for_players, view_for

__all__ = [
    "View",  # not shown
    "apply_edit",
    "characters_for_players",
    "chunks_for_players",
    "conceal",
    "discard_secret",
    "for_players",
    "reveal",
    "secret_name",
    "view_for",
    "why_withheld",
]
