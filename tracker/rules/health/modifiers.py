"""Mutations, scars and the GM's own modifiers."""

from typing import Unpack

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import limits, stock
from tracker.model.base import UserError, by_id, fold, with_item, without_item
from tracker.model.changes import ModifierChanges
from tracker.model.character import Character, Modifier, ModifierKind
from tracker.model.definitions import MutationRow, Rules
from tracker.model.effects import Effects
from tracker.model.journal import Kind, Why
from tracker.rules import secrets
from tracker.rules.characters import profile
from tracker.rules.dice import RollPurpose
from tracker.rules.health import healing
from tracker.rules.transaction import Transaction

NO_EFFECTS = Effects()
_ENDS: dict[str, Why] = {"": "", "morning": "until_morning", "treated": "until_treated"}


def give(
    tx: Transaction,
    who: int,
    name: str,
    effects: Effects = NO_EFFECTS,
    kind: ModifierKind = "modifier",
    days: int | None = None,
    *,
    roll: int | None = None,
    illness: int = 0,
    secret: bool = False,
) -> None:
    name = stock.stored(name.strip())[: limits.NAME]
    if not name and kind != "mutation":
        raise UserError(tr("The scar needs a name.") if kind == "scar" else tr("The modifier needs a name."))
    new_id = tx.new_condition(who, name, secret=secret, illness=illness)
    begin(tx, who, Modifier(new_id, name, kind, effects, days, roll))


def begin(tx: Transaction, who: int, modifier: Modifier) -> None:
    """Add a modifier that has its id, or start again the one with that id."""
    if modifier.until == "treated":
        healing.allow_heal_test(tx, who, tx.campaign.is_secret(modifier.id))
    tx.change(who, modifiers=with_item(tx.character(who).modifiers, modifier))
    why, days = "task" if modifier.is_task else _ENDS[modifier.until], 0 if modifier.until else modifier.days_left or 0
    kind: Kind = "modifier" if modifier.kind == "disorder" else modifier.kind
    tx.log(kind, who, modifier.name, roll=modifier.roll, amount=days, why=why, cause=modifier.id)


def correct(tx: Transaction, /, who: int, modifier_id: int, **changes: Unpack[ModifierChanges]) -> None:
    held = tx.character(who).modifiers
    old = by_id(held, modifier_id)
    if "name" in changes:
        changes["name"] = stock.stored(changes["name"], old.name)
    if "days_left" in changes:
        changes.setdefault("until", "")
    new = replace(old, **changes)
    if new.until:
        new = replace(new, days_left=1 if new.until == "morning" else None)
    if new != old:
        tx.change(who, modifiers=with_item(held, new))
        was, now = profile.stored_name(old), profile.stored_name(new)
        tx.log(
            "correction",
            who,
            now,
            why="modifier_changed" if was == now else "modifier_renamed",
            about=was,
            private=True,
        )


def take_away(tx: Transaction, who: int, modifier_id: int) -> None:
    held = tx.character(who).modifiers
    tx.change(who, modifiers=without_item(held, modifier_id))
    tx.retract("modifier_removed", who, by_id(held, modifier_id).name, modifier_id)


def row_for(rules: Rules, roll: int) -> MutationRow | None:
    return next((row for row in rules.mutations if row.low <= roll <= row.high), None)


def _holds(character: Character, row: MutationRow) -> bool:
    return any(
        modifier.kind == "mutation"
        and (fold(modifier.name) == fold(row.name) or row.low <= (modifier.roll or 0) <= row.high)
        for modifier in character.modifiers
    )


def can_mutate(character: Character) -> bool:
    return not profile.has_talent(character, profile.RESISTANCE_TO_CHAOS)


def mutate(tx: Transaction, who: int, illness: int = 0) -> None:
    """Roll on the campaign's table. A number that it lacks gives a mutation to be looked up."""
    character = tx.character(who)
    if not can_mutate(character):
        return
    held = [row for row in tx.rules.mutations if _holds(character, row)]
    another_remains = sum(row.high - row.low + 1 for row in held) < 100
    while True:
        roll = tx.die(who, 100, RollPurpose("mutation"), illness)
        row = row_for(tx.rules, roll)
        if row not in held or not another_remains:
            break
    name, effects = (row.name, row.effects) if row else ("", NO_EFFECTS)
    give(tx, who, name, effects, "mutation", roll=roll, illness=illness)


def remember(tx: Transaction, who: int, modifier_id: int) -> None:
    """Add a mutation that the GM has looked up to the campaign's table, under the number rolled."""
    mutation = by_id(tx.character(who).modifiers, modifier_id)
    if mutation.roll and mutation.name and not row_for(tx.rules, mutation.roll):
        rows = (*tx.rules.mutations, MutationRow(mutation.roll, mutation.roll, mutation.name, mutation.effects))
        tx.set(rules=replace(tx.rules, mutations=tuple(sorted(rows, key=lambda row: row.low))))


def roll_for(tx: Transaction, who: int, secret: bool = False) -> None:
    """A mutation that the GM calls for, from no illness."""
    character = tx.living(who)
    if not can_mutate(character):
        raise UserError(tr("{who} has Resistance to Chaos, and never mutates.", who=character.name))
    mutate(tx, who)
    if secret:
        secrets.conceal(tx, who, tx.character(who).modifiers[-1].id)
