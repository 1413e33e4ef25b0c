"""Completing skills and talents as they are typed into a list."""

from collections.abc import Iterable
from typing import NamedTuple

from tracker.input import skill_lists
from tracker.model import stock
from tracker.model.base import fold_typed
from tracker.model.campaign import Campaign
from tracker.rules.characters import profile, skills

_MOST = 12
_SEPARATORS = ",;\n"


class Completion(NamedTuple):
    """Choosing `name` makes the field read `text`, with the cursor at `cursor`."""

    name: str
    text: str
    cursor: int


def skill_names(campaign: Campaign, typed_for: int = 0) -> list[str]:
    """As they are shown. The sheet that is being typed into is left out, as it holds the half-typed name."""
    held = (skill.label for each in campaign.characters if each.id != typed_for for skill in skills.held(each))
    return [*(rule.label for rule in campaign.rules.skills), *held]


def talent_names(campaign: Campaign, typed_for: int = 0) -> list[str]:
    held = (name for each in campaign.characters if each.id != typed_for for name in each.talents)
    return [stock.shown(name) for name in (*profile.TALENTS, *held)]


def _item_start(before_cursor: str) -> int:
    start = depth = 0
    for index, character in enumerate(before_cursor):
        depth = max(0, depth + (character == "(") - (character == ")"))
        if character in _SEPARATORS and not depth:
            start = index + 1
    return len(before_cursor) - len(before_cursor[start:].lstrip())


def complete(text: str, cursor: int, names: Iterable[str]) -> list[Completion]:
    """Completions of the item that ends at the cursor: names that start with it, then names with a word that does.

    Names that the list has already are left out, and nothing is offered in the middle of a word.
    """
    start = _item_start(text[:cursor])
    typed, rest = fold_typed(text[start:cursor]), text[cursor:]
    if not typed or rest[:1].isalnum():
        return []
    listed = {fold_typed(item.partition("+")[0]) for item in skill_lists.split(text, _SEPARATORS)}
    found: dict[str, str] = {}
    for name in names:
        key = fold_typed(name)
        if key not in listed and (key.startswith(typed) or any(f"{mark}{typed}" in key for mark in " (/'")):
            found.setdefault(key, name)
    best = (found[key] for key in sorted(found, key=lambda key: (not key.startswith(typed), key))[:_MOST])
    return [Completion(name, text[:start] + name + rest, start + len(name)) for name in best]


def is_whole(text: str, cursor: int, names: Iterable[str]) -> bool:
    """Whether the item that ends at the cursor is one of the names already."""
    return fold_typed(text[_item_start(text[:cursor]) : cursor]) in map(fold_typed, names)
