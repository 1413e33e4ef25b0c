"""A number with its noun, for a label, or for a sentence that already counts something else."""

from fractions import Fraction

from tracker.language import tr_context, tr_count
from tracker.model import numbers


def days(count: int) -> str:
    return tr_count("{count} day", "{count} days", count)


def nights(count: int) -> str:
    return tr_count("{count} night", "{count} nights", count)


def wounds(count: int) -> str:
    return tr_count("{count} Wound", "{count} Wounds", count)


def hours(amount: Fraction | float, places: int = 2) -> str:
    number = numbers.show(amount, places)
    if number.isdigit():
        return tr_count("{count} hour", "{count} hours", int(number))
    # Plural forms are chosen by whole numbers only.
    return tr_context("not a whole number", "{number} hours", number=number)
