"""Characteristics by the names that people type."""

from tracker.language import tr_typed
from tracker.model import typed_words
from tracker.model.base import fold_typed
from tracker.model.effects import AFFECTED, ENGLISH_NAMES, FULL_NAMES, SHORT_NAMES, Affected, MainStat
from tracker.model.typed_forms import Forms

_IN_ENGLISH = {fold_typed(name): stat for stat in AFFECTED for name in (stat, ENGLISH_NAMES[stat])}
_AS_SHOWN = {fold_typed(name): stat for stat in AFFECTED for name in (SHORT_NAMES[stat], FULL_NAMES[stat])}
_OTHER_NAMES: dict[Affected, Forms] = {
    "Main": Forms(tr_typed("typed: a characteristic", "main [profile]")),  # not shown
    "WP": Forms(tr_typed("typed: a characteristic", "willpower")),
    "W": Forms(tr_typed("typed: a characteristic", "wound/wounds")),
    "A": Forms(tr_typed("typed: a characteristic", "attack/attacks")),
}
_WITH_BONUSES: tuple[MainStat, ...] = "S", "T"
_BONUSES = {fold_typed(names[f"{stat}B"]): stat for stat in _WITH_BONUSES for names in (SHORT_NAMES, FULL_NAMES)}


def in_english(name: str) -> Affected | None:
    return _IN_ENGLISH.get(fold_typed(name))


def _named(name: str) -> Affected | None:
    others = (stat for stat, forms in _OTHER_NAMES.items() if name in forms)
    return _AS_SHOWN.get(fold_typed(name)) or in_english(name) or next(others, None)


def named(name: str) -> Affected | None:
    """By its short or full name. The present language comes before English, so that what is shown reads back."""
    return next(filter(None, map(_named, typed_words.plain_names(name))), None)


def with_bonus_named(name: str) -> MainStat | None:
    """The characteristic whose bonus is shown by this name. In Polish, S is the Strength Bonus and not Strength."""
    return None if fold_typed(name) in _AS_SHOWN else _BONUSES.get(fold_typed(name))
