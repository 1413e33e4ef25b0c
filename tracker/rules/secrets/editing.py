"""Saving an edit that was made on the players' view, without harm to what that view leaves out."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from tracker.model.journey import Leg

Edited = TypeVar("Edited")


def apply_edit(real: Edited, shown: Edited, edited: Edited) -> Edited:
    """The real value, changed only where `edited` differs from `shown`, which is what the editor started from.

    Whatever saves a whole struct that it read from a view must pass it through this.
    """
    if edited == shown:
        return real
    if real == shown:
        return edited
    if isinstance(real, Struct) and isinstance(shown, Struct) and isinstance(edited, Struct):
        merged = type(real)(*map(apply_edit, astuple(real), astuple(shown), astuple(edited)))
        if isinstance(merged, Leg) and isinstance(real, Leg) and isinstance(edited, Leg):
            # A private place at one end of a leg belongs there only while that end stays where it is.
            merged = replace(
                merged,
                first_place=(merged if merged.first == real.first else edited).first_place,
                last_place=(merged if merged.last == real.last else edited).last_place,
            )
        return cast(Edited, merged)
    if isinstance(real, tuple) and isinstance(shown, tuple) and isinstance(edited, tuple):
        return cast(Edited, tuple(_items(real, shown, edited)))
    return edited


def _key(item: object) -> object:
    """What makes it the same item before and after an edit."""
    return (item.ground, item.last > item.first) if isinstance(item, Leg) else getattr(item, "id", item)


def _items(real: tuple[Any, ...], shown: tuple[Any, ...], edited: tuple[Any, ...]) -> Iterator[object]:
    """The edited items, and then those that were not on show. Items with one key are paired in their order."""
    visible, pairs, used = set(map(_key, shown)), defaultdict(list), Counter[object]()
    for pair in zip((item for item in real if _key(item) in visible), shown, strict=True):
        pairs[_key(pair[1])].append(pair)
    for item in edited:
        if alike := pairs.get(key := _key(item)):
            real_item, shown_item = alike[min(used[key], len(alike) - 1)]
            item = apply_edit(real_item, shown_item, item)
        used[key] += 1
        yield item
    yield from (item for item in real if _key(item) not in visible and _key(item) not in used)
