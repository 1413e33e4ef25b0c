"""Dying, and being spared by Fate."""

from tracker.rules import profile
from tracker.rules.transaction import Transaction


def dies(tx: Transaction, who: int, cause: str = "") -> bool:
    """Kill the character, unless a Fate Point is spent."""
    character = tx.living(who)
    if character.fate and tx.choose(who, "Fate", cause):
        spared = tx.change(who, fate=character.fate - 1)
        tx.change(who, fortune=min(spared.fortune, profile.daily_fortune(spared)))
        tx.log("fate", who, cause, amount=spared.fate)
        return False
    tx.change(who, alive=False)
    tx.log("death", who, cause, amount=character.fate)
    return True
