"""Characteristics by the names that people type."""

from tracker.model.base import fold
from tracker.model.effects import AFFECTED, FULL_NAMES, SHORT_NAMES, Affected

# These are understood in every language, as are the codes.
ENGLISH_NAMES: dict[str, str] = {
    "Main": "Main Profile", "WS": "Weapon Skill", "BS": "Ballistic Skill", "S": "Strength",  # not shown
    "T": "Toughness", "Ag": "Agility", "Int": "Intelligence", "WP": "Will Power", "Fel": "Fellowship",  # not shown
    "A": "Attacks", "W": "Wounds", "M": "Movement", "Mag": "Magic",  # not shown
}  # fmt: skip

_IN_ENGLISH = {fold(name): stat for stat in AFFECTED for name in (stat, ENGLISH_NAMES[stat])}
_AS_SHOWN = {fold(name): stat for stat in AFFECTED for name in (SHORT_NAMES[stat], FULL_NAMES[stat])}


def in_english(name: str) -> Affected | None:
    return _IN_ENGLISH.get(fold(name))


def named(name: str) -> Affected | None:
    """By its short or full name. The present language comes before English, so that what is shown reads back."""
    return _AS_SHOWN.get(fold(name)) or in_english(name)
