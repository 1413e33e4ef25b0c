"""Errors, the base struct, and look-ups by id and name."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import Protocol, TypeVar

from msgspec import Struct

from tracker.language import tr


class UserError(Exception):
    """Something the user asked for cannot be done. The message names the cause; nothing has changed."""

    @property
    def problem(self) -> str:
        """The message without any place in a file, for showing beside the field that caused it."""
        return str(self)


class LocatedError(UserError):
    """A problem at a place in a file, such as `characters[0].name` or `line 6`."""

    def __init__(self, problem: str, place: str) -> None:
        self._problem, self.place = problem.rstrip("."), place.lstrip(".")
        # Translators: the problem is a whole sentence without its full stop, and the place is a key or line of a file.
        super().__init__(
            tr("{problem} (at {place}).", problem=self._problem, place=self.place) if self.place else self.problem
        )

    @property
    def problem(self) -> str:
        return f"{self._problem}."


class Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """Immutable and hashable, so states share their parts and derived values can be cached."""


class Identified(Protocol):
    @property
    def id(self) -> int: ...


class Named(Protocol):
    @property
    def name(self) -> str: ...


Item = TypeVar("Item", bound=Identified)
NamedItem = TypeVar("NamedItem", bound=Named)

# Letters that Unicode does not split into a base and an accent.
_STROKED = str.maketrans("łøđ", "lod")
_UNTYPED = str.maketrans({"’": "'", "œ": "oe", "æ": "ae"})


@lru_cache(maxsize=32768)
def fold(text: str) -> str:
    """The text without letter case, accents or extra spaces, for matching what people type."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).translate(_STROKED).split())


def fold_typed(text: str) -> str:
    """As `fold`, and with ’, œ and æ replaced by ', oe and ae, which is how people type them.

    This is separate because ids and dice are made from `fold`, whose results must never change.
    """
    return fold(text) if text.isascii() else fold(text).translate(_UNTYPED)


def by_id(items: Iterable[Item], wanted: int) -> Item:
    for item in items:
        if item.id == wanted:
            return item
    raise UserError(tr("That is no longer in the campaign."))


def by_name(items: Iterable[NamedItem], name: str) -> NamedItem | None:
    wanted = fold(name)
    return next((item for item in items if fold(item.name) == wanted), None)


def with_item(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The items with this one in place of the one that has its id, or else at the end."""
    for index, old in enumerate(items):
        if old.id == item.id:
            return (*items[:index], item, *items[index + 1 :])
    return (*items, item)


def without_item(items: tuple[Item, ...], unwanted: int) -> tuple[Item, ...]:
    return tuple(item for item in items if item.id != unwanted)


def numbered(name: str) -> Iterator[str]:
    """The name, and then the name with 2, 3 and so on in place of any number that it ends with."""
    stem = name.rstrip("0123456789").rstrip()[:190] or name[:190]
    yield name
    yield from (f"{stem} {number}" for number in count(2))


def free_name(items: Iterable[Named], name: str) -> str:
    """The name, numbered if one of the items has it already."""
    taken = {fold(item.name) for item in items}
    return next(candidate for candidate in numbered(name) if fold(candidate) not in taken)
