"""Conditions: the modifiers that the rules keep by name, with their daily tests, and tasks."""

from msgspec.structs import replace

from tracker.language import tr
from tracker.model import checks, limits, stock
from tracker.model.base import UserError, by_id, fold, with_item
from tracker.model.campaign import Campaign
from tracker.model.character import Character, Modifier, ModifierKind
from tracker.model.definitions import Condition, Rules
from tracker.rules.characters import profile
from tracker.rules.dice import RollPurpose
from tracker.rules.health import modifiers
from tracker.rules.transaction import Transaction


def named(rules: Rules, name: str, days: int | str | None = None) -> Condition:
    """The campaign's condition of that name, in the present language or in English. `days` replaces its length.

    Any other name needs `days`, a number or dice, and is a task.
    """
    known = stock.find(rules.conditions, name)
    if days is not None:
        return replace(known or Condition(0, name), days=str(days) or "0", until="")
    if not known:
        message = tr("There is no condition called “{name}”. For a task of that name, give its days.")
        raise UserError(message.format(name=name.strip()[: limits.NAME]))
    return known


def give(tx: Transaction, who: int, name: str, days: int | str | None = None, secret: bool = False) -> None:
    """Give a condition or a task by its name, as `named` finds it."""
    apply(tx, who, named(tx.rules, name, days), secret)


def _replaced(rules: Rules, character: Character, condition: Condition) -> list[Modifier]:
    """What the character has of this condition, or of its family."""
    kin = (each for each in rules.conditions if condition.family and fold(each.family) == fold(condition.family))
    names = {fold(each.name) for each in (condition, *kin)}
    return [held for held in character.modifiers if held.kind in ("modifier", "disorder") and fold(held.name) in names]


def apply(tx: Transaction, who: int, condition: Condition, secret: bool = False) -> None:
    """Give a condition, which need not be one of the campaign's. Giving it again restarts it.

    It is then the character's modifier with the condition's name.
    """
    character, name = tx.living(who), stock.stored(condition.name.strip())[: limits.NAME]
    if not name:
        raise UserError(tr("The condition needs a name."))
    condition = replace(condition, name=name)
    checks.check_length(condition)
    replaced = _replaced(tx.rules, character, condition)
    if secret and (seen := [held for held in replaced if not tx.campaign.is_secret(held.id)]):
        message = tr("The players know that {who} has {condition}, so this cannot be secret. Give it openly.")
        raise UserError(message.format(who=character.name, condition=profile.modifier_name(seen[0])))
    same = (held.id for held in replaced if held.name == name and tx.campaign.is_secret(held.id) == secret)
    new_id = next(same, 0) or tx.new_condition(who, name, secret=secret)
    days = 1 if condition.until == "morning" else None
    if condition.days:
        days = max(1, tx.total(who, condition.days, RollPurpose("days", "condition", name), new_id))
    tx.change(who, modifiers=tuple(held for held in character.modifiers if held not in replaced or held.id == new_id))
    kind: ModifierKind = next((held.kind for held in replaced if held.id == new_id), "modifier")
    held = Modifier(new_id, name, kind, condition.effects, days, None, condition.until, condition.daily_test)
    modifiers.begin(tx, who, held)


def tests_due(campaign: Campaign) -> list[tuple[Character, Modifier]]:
    """The daily tests that nobody has rolled or skipped today."""
    return [(c, held) for c in campaign.living for held in c.modifiers if held.daily_test and held.today == "due"]


def daily_test(tx: Transaction, who: int, modifier_id: int, skip: bool = False) -> None:
    """Roll today's test, or let the character off it. Failing gives the condition's effects until morning."""
    character = tx.living(who)
    held = by_id(character.modifiers, modifier_id)
    name = profile.stored_name(held)
    if not held.daily_test or held.today != "due":
        raise UserError(tr("No test is due today for {condition}.", condition=stock.shown(name)))
    target = profile.target(tx.rules, character, held.daily_test)
    spared = skip or tx.test(who, target, RollPurpose("reminder", held.id, name), held.id).passed
    tx.change(who, modifiers=with_item(character.modifiers, replace(held, today="spared" if spared else "failed")))
    if not spared:
        tx.log("modifier", who, name, why="daily", cause=held.id)


def tasks(campaign: Campaign) -> list[tuple[Character, Modifier]]:
    """Everyone's tasks, the first to finish first."""
    found = ((character, held) for character in campaign.living for held in character.modifiers if held.is_task)
    return sorted(found, key=lambda pair: pair[1].days_left or 0)
