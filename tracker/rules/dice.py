"""The campaign's dice, and the questions that rules put to whoever holds them."""

from hashlib import blake2b
from typing import Literal, NamedTuple

from tracker.language import tr
from tracker.model import numbers
from tracker.model.base import UserError
from tracker.model.journal import Why
from tracker.rules.characters.profile import Target


class Key(NamedTuple):
    """Identifies one roll or choice. A die depends only on its key, so one roll never changes another."""

    day: int
    who: int
    purpose: str
    occurrence: int


class RollPurpose(NamedTuple):
    """What a roll is for. Its dice depend on `why` and `code` alone, so renaming something never changes them.

    The players never learn of a `private` roll. So they are not asked to make it, and no Fortune is spent on it.
    """

    why: Why = ""
    code: int | str = ""
    about: str = ""
    people: tuple[int, ...] = ()
    numbers: tuple[float, ...] = ()
    private: bool = False


class Roll(NamedTuple):
    key: Key
    sides: int
    purpose: RollPurpose
    target: Target | None
    secret: bool


class PointChoice(NamedTuple):
    """Whether to spend a point. `about` is the failed roll that Fortune would replace, and `cause` the
    disease that Fate would end.
    """

    key: Key
    point: Literal["fortune", "fate"]
    cause: str = ""
    about: Roll | None = None
    against_disease: bool = False


def draw(sides: int, *parts: int | str) -> int:
    """A die that depends on nothing but its parts, and so is the same on every machine and Python."""
    digest = blake2b("|".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) % sides + 1


def degrees(roll: int, target: int) -> int:
    return abs(roll - target) // 10


def chance(target: int) -> float:
    return min(max(target, 0), 100) / 100


def parse_roll(text: str, sides: int = 100) -> int:
    """A roll as read off the dice, where `00` is 100."""
    roll = 100 if text.strip() == "00" else numbers.parse_whole(text, tr("A roll"), -(10**12), 10**12)
    return check_roll(roll, sides)


def check_roll(roll: int, sides: int) -> int:
    if 1 <= roll <= sides:
        return roll
    if sides == 100:
        raise UserError(tr("A d100 shows 1 to 100 (or 00), not {roll}.", roll=roll))
    raise UserError(tr("A d{sides} shows 1 to {sides}, not {roll}.", sides=sides, roll=roll))
