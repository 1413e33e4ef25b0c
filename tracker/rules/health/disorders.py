"""Saying which disorder a character has gained."""

from tracker.model import stock
from tracker.model.base import by_id
from tracker.model.definitions import Condition, Rules
from tracker.rules.health import insanity, modifiers
from tracker.rules.transaction import Transaction


def likely(rules: Rules) -> list[Condition]:
    """The conditions that last for good and have a daily test."""
    return [each for each in rules.conditions if each.daily_test and not each.days and not each.until]


def identify(tx: Transaction, who: int, modifier_id: int, name: str) -> None:
    """The name of one of the campaign's conditions brings its effects and its daily test."""
    if known := stock.find(tx.rules.conditions, name.strip()):
        modifiers.correct(tx, who, modifier_id, name=known.name, effects=known.effects, daily_test=known.daily_test)
    else:
        held = by_id(tx.character(who).modifiers, modifier_id)
        modifiers.correct(tx, who, modifier_id, name=stock.stored(name.strip(), held.name) or insanity.UNNAMED)
