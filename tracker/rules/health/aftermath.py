"""What a fight leaves behind, recorded for everyone at once."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.definitions import Condition
from tracker.rules.characters import points
from tracker.rules.health import conditions, healing, insanity
from tracker.rules.transaction import Transaction


class Toll(NamedTuple):
    """What the fight cost one character. The Insanity for a Critical Hit comes on top of `insanity`."""

    who: int
    wounds: int = 0
    critical: bool = False
    insanity: int = 0
    condition: Condition | None = None
    fortune: int = 0
    fate: int = 0


def _take(tx: Transaction, toll: Toll) -> None:
    """The points are spent first and Insanity comes last, so that its one test sees how the fight ended."""
    who, character = toll.who, tx.living(toll.who)
    numbers.within(toll.insanity, tr("Insanity Points"), 0, limits.SCORE)
    if reason := points.why_no_fate(character, toll.fate):
        raise UserError(reason)
    if toll.fortune:
        points.spend_fortune(tx, who, toll.fortune)
    past_zero = bool(toll.wounds) and healing.lose_wounds(tx, who, toll.wounds)
    if toll.critical and not past_zero:
        tx.log("critical", who)
    if toll.condition:
        conditions.apply(tx, who, toll.condition)
    for _ in range(toll.fate):
        points.spend_fate(tx, who)
    if gained := toll.insanity + insanity.FOR_A_CRITICAL_HIT * (toll.critical or past_zero):
        insanity.gain(tx, who, gained)


def record(tx: Transaction, tolls: Sequence[Toll]) -> None:
    first = len(tx.entries)
    for toll in tolls:
        if toll != Toll(toll.who):
            _take(tx, toll)
    if len(tx.entries) == first:
        raise UserError(tr("There is nothing to record. Fill in what the fight cost someone."))
    tx.entries[first:] = [replace(entry, aftermath=True) for entry in tx.entries[first:]]
