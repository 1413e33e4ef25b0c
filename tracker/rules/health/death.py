"""Dying, and being spared by Fate."""

from msgspec.structs import replace

from tracker.model.base import by_id, with_item
from tracker.rules.characters import points, profile
from tracker.rules.transaction import Transaction


def dies(tx: Transaction, who: int, cause: str = "") -> bool:
    """Kill the character, unless a Fate Point is spent."""
    character = tx.living(who)
    if character.fate and tx.spends_fate(who, cause):
        points.spend_fate(tx, who, cause)
        return False
    tx.change(who, alive=False)
    tx.log("death", who, cause, amount=character.fate)
    return True


def revive(tx: Transaction, who: int) -> None:
    """Undo a death, giving back just enough drained points to live."""
    character = tx.change(who, alive=True)
    tx.retract("revived", who)
    for illness in reversed(character.illnesses):
        shortfall = 1 - profile.vitality(tx.rules, tx.character(who))
        if shortfall > 0 and illness.drained:
            disease = by_id(tx.rules.diseases, illness.disease)
            step = disease.drain or 1
            drained = max(0, illness.drained + shortfall // -step * step)
            tx.change(who, illnesses=with_item(tx.character(who).illnesses, replace(illness, drained=drained)))
            tx.correct("drained", who, disease.name, (illness.drained, drained))
