"""Spending Fortune and Fate, and gaining experience."""

from tracker.language import tr, tr_count
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.character import Character
from tracker.rules.characters import profile
from tracker.rules.transaction import Transaction

MOST_EXPERIENCE = 10**7


def why_no_fortune(character: Character, points: int = 1) -> str:
    if points <= character.fortune:
        return ""
    if not character.fortune:
        return tr("{who} has no Fortune Points left today.", who=character.name)
    return tr_count(
        "{who} has only {count} Fortune Point.",
        "{who} has only {count} Fortune Points.",
        character.fortune,
        who=character.name,
    )


def why_no_fate(character: Character, points: int = 1) -> str:
    if points <= character.fate:
        return ""
    if not character.fate:
        return tr("{who} has no Fate Points.", who=character.name)
    return tr_count(
        "{who} has only {count} Fate Point.", "{who} has only {count} Fate Points.", character.fate, who=character.name
    )


def spend_fortune(tx: Transaction, who: int, points: int = 1) -> None:
    """On something that the tracker did not roll."""
    numbers.within(points, tr("Fortune Points"), 1, limits.SCORE)
    character = tx.living(who)
    if reason := why_no_fortune(character, points):
        raise UserError(reason)
    tx.change(who, fortune=character.fortune - points)
    tx.log("fortune_spent", who, amount=points)


def spend_fate(tx: Transaction, who: int, cause: str = "") -> None:
    """`cause` is the disease that would have killed them."""
    character = tx.living(who)
    if reason := why_no_fate(character):
        raise UserError(reason)
    spared = tx.change(who, fate=character.fate - 1)
    tx.change(who, fortune=min(spared.fortune, profile.daily_fortune(spared)))
    tx.log("fate", who, cause, amount=spared.fate)


def award(tx: Transaction, who: int, experience: int, played: bool = True) -> None:
    """One character's part in the end of a game night. It is written down even if there is no experience."""
    character = tx.character(who)
    if not character.player:
        raise UserError(tr("{who} is not a player character, and gains no experience.", who=character.name))
    numbers.within(experience, tr("The experience of {who}", who=character.name), 0, limits.SCORE)
    total = min(character.experience + experience, MOST_EXPERIENCE)
    tx.change(who, experience=total)
    tx.log("experience", who, amount=experience, numbers=(total,), why="" if played else "away")
