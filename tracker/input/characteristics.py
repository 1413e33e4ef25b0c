"""Characteristics by the names that people type."""

from tracker.model.base import fold
from tracker.model.effects import AFFECTED, ENGLISH_NAMES, FULL_NAMES, SHORT_NAMES, Affected

_IN_ENGLISH = {fold(name): stat for stat in AFFECTED for name in (stat, ENGLISH_NAMES[stat])}
_AS_SHOWN = {fold(name): stat for stat in AFFECTED for name in (SHORT_NAMES[stat], FULL_NAMES[stat])}


def in_english(name: str) -> Affected | None:
    return _IN_ENGLISH.get(fold(name))


def named(name: str) -> Affected | None:
    """By its short or full name. The present language comes before English, so that what is shown reads back."""
    return _AS_SHOWN.get(fold(name)) or in_english(name)
