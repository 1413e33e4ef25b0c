"""Mutations, scars and the GM's own modifiers."""

from typing import Any

from msgspec.structs import replace

from tracker.model import limits
from tracker.model.base import Mistake, by_id, fold, with_item, without_item
from tracker.model.character import Character, Modifier, ModifierKind
from tracker.model.definitions import MutationRow, Rules
from tracker.model.effects import Effects
from tracker.rules import profile, secrets
from tracker.rules.table import Table

NO_EFFECTS = Effects()


def give(
    table: Table,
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
    name = name.strip()[: limits.NAME]
    if not name and kind != "mutation":
        raise Mistake(f"The {kind} needs a name.")
    modifier = Modifier(table.new_id(who, name, secret=secret, illness=illness), name, kind, effects, days, roll)
    table.change(who, modifiers=(*table.character(who).modifiers, modifier))
    table.log(kind, who, name, roll=roll, amount=days or 0, cause=modifier.id)


def correct(table: Table, who: int, modifier_id: int, **changes: Any) -> None:
    held = table.character(who).modifiers
    old = by_id(held, modifier_id)
    new = replace(old, **changes)
    if new != old:
        table.change(who, modifiers=with_item(held, new))
        was, now = profile.modifier_name(old), profile.modifier_name(new)
        table.correct(f"{was} changed" if was == now else f"{was} is now {now}", who)


def take_away(table: Table, who: int, modifier_id: int) -> None:
    held = table.character(who).modifiers
    table.change(who, modifiers=without_item(held, modifier_id))
    table.retract(f"{by_id(held, modifier_id).name or 'a mutation'} removed", who, modifier_id)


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


def mutate(table: Table, who: int, illness: int = 0) -> None:
    """Roll on the campaign's table. A number that it lacks gives a mutation to be looked up."""
    character = table.character(who)
    if not can_mutate(character):
        return
    held = [row for row in table.rules.mutations if _holds(character, row)]
    another_remains = sum(row.high - row.low + 1 for row in held) < 100
    while True:
        roll = table.die(who, 100, "a mutation", illness)
        row = row_for(table.rules, roll)
        if row not in held or not another_remains:
            break
    name, effects = (row.name, row.effects) if row else ("", NO_EFFECTS)
    give(table, who, name, effects, "mutation", roll=roll, illness=illness)


def remember(table: Table, who: int, modifier_id: int) -> None:
    """Add a mutation that the GM has looked up to the campaign's table, under the number rolled."""
    mutation = by_id(table.character(who).modifiers, modifier_id)
    if mutation.roll and mutation.name and not row_for(table.rules, mutation.roll):
        rows = (*table.rules.mutations, MutationRow(mutation.roll, mutation.roll, mutation.name, mutation.effects))
        table.set(rules=replace(table.rules, mutations=tuple(sorted(rows, key=lambda row: row.low))))


def roll_for(table: Table, who: int, secret: bool = False) -> None:
    """A mutation that the GM calls for, from no illness."""
    character = table.living(who)
    if not can_mutate(character):
        raise Mistake(f"{character.name} has {profile.RESISTANCE_TO_CHAOS}, and never mutates.")
    mutate(table, who)
    if secret:
        secrets.conceal(table, who, table.character(who).modifiers[-1].id)
