"""Insanity Points, and the disorders that they lead to."""

from tracker.language import tr
from tracker.model import limits, numbers, phrases
from tracker.model.character import Character, Modifier
from tracker.rules.characters import profile
from tracker.rules.dice import RollPurpose
from tracker.rules.transaction import Transaction

THRESHOLD, STRONG_MINDED_THRESHOLD = 6, 8
REMOVED_BY_A_DISORDER = 6
FOR_A_CRITICAL_HIT = 1
UNNAMED = phrases.make("disorder")


def threshold(character: Character) -> int:
    """The points from which every gain calls for a test."""
    return STRONG_MINDED_THRESHOLD if profile.has_talent(character, profile.STRONG_MINDED) else THRESHOLD


def is_at_risk(character: Character) -> bool:
    return character.insanity >= threshold(character)


def disorders(character: Character) -> list[Modifier]:
    return [held for held in character.modifiers if held.kind == "disorder"]


def is_to_be_looked_up(held: Modifier) -> bool:
    return held.kind == "disorder" and profile.stored_name(held) == UNNAMED


def _check(points: int) -> None:
    numbers.within(points, tr("Insanity Points"), 1, limits.SCORE)


def gain(tx: Transaction, who: int, points: int) -> None:
    """Add points, and roll the one test that the gain may call for."""
    _check(points)
    character = tx.change(who, insanity=min(tx.living(who).insanity + points, limits.SCORE))
    tx.log("insanity", who, amount=points, numbers=(character.insanity,))
    target = profile.target(tx.rules, character, "WP")
    if is_at_risk(character) and not tx.test(who, target, RollPurpose("disorder")).passed:
        disorder = Modifier(tx.new_condition(who, UNNAMED), UNNAMED, "disorder")
        tx.change(who, insanity=character.insanity - REMOVED_BY_A_DISORDER, modifiers=(*character.modifiers, disorder))
        tx.log("disorder", who, cause=disorder.id)


def resist(tx: Transaction, who: int, points: int, difficulty: int = 0) -> None:
    """A Will Power test, with the points gained if it fails."""
    _check(points)
    if not tx.test(who, profile.target(tx.rules, tx.living(who), "WP", difficulty), RollPurpose("insanity")).passed:
        gain(tx, who, points)
