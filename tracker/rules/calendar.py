"""The Imperial Calendar. A day is a whole number: 400 × year + days since Hexenstag."""

from bisect import bisect_left
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from tracker.language import tr
from tracker.model import limits, numbers
from tracker.rules.dice import draw

YEAR = 400
WEEK = numbers.WEEK
# The weekday of START, which is Bezahltag.
_FIRST_WEEKDAY = 4
Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
# The months and, one day long, the festivals between them.
PARTS = (
    ("Hexenstag", 1), ("Nachexen", 32), ("Jahrdrung", 33), ("Mitterfruhl", 1), ("Pflugzeit", 33),  # not shown
    ("Sigmarzeit", 33), ("Sommerzeit", 33), ("Sonnstill", 1), ("Vorgeheim", 33), ("Geheimnistag", 1),  # not shown
    ("Nachgeheim", 32), ("Erntezeit", 33), ("Mittherbst", 1), ("Brauzeit", 33), ("Kaldezeit", 33),  # not shown
    ("Ulriczeit", 33), ("Mondstille", 1), ("Vorhexen", 33),  # not shown
)  # fmt: skip
START = 2522 * YEAR + 1
ENDS = tr("The calendar ends with the year {year}.", year=limits.LAST_DAY // YEAR)

_SEASONS_BEGIN = (("Nachexen", 17), ("Sigmarzeit", 18), ("Nachgeheim", 17), ("Kaldezeit", 18))  # not shown
_LENGTHS = dict(PARTS)
_DAYS = [(name, number if length > 1 else 0) for name, length in PARTS for number in range(1, length + 1)]
_FIRST = {name: _DAYS.index((name, int(length > 1))) for name, length in PARTS}
_FESTIVALS = [_FIRST[name] for name, length in PARTS if length == 1]
_WEEKDAYS_BEFORE = [index - bisect_left(_FESTIVALS, index) for index in range(YEAR)]


class Date(NamedTuple):
    """`number` is 0 on a festival, and `name` then the festival's."""

    year: int
    name: str
    number: int


@lru_cache(maxsize=1024)
def date(day: int) -> Date:
    year, index = divmod(day, YEAR)
    return Date(year, *_DAYS[index])


def day_of(year: int, name: str, number: int) -> int:
    """A festival is the 1st of itself."""
    return year * YEAR + _FIRST[name] + number - 1


def weekday(day: int, shift: int = 0) -> int | None:
    """The day of the week, from 0, or None on a festival."""
    year, index = divmod(day, YEAR)
    if not _DAYS[index][1]:
        return None
    since_start = (year - START // YEAR) * (YEAR - len(_FESTIVALS)) + _WEEKDAYS_BEFORE[index]
    return (since_start + _FIRST_WEEKDAY + shift) % WEEK


def month(day: int) -> range:
    """The days of the month around this one, starting with the festival before it if there is one."""
    if not date(day).number:
        day += 1
    _, name, number = date(day)
    first = day - number + 1
    return range(first - (not date(first - 1).number), first + _LENGTHS[name])


def season(day: int) -> Season:
    return SEASONS[sum(day_of(0, *begins) <= day % YEAR for begins in _SEASONS_BEGIN) - 1]


def mannslieb(day: int) -> float:
    """How far through its cycle the moon is: 0 is full, 0.5 new."""
    return day % 25 / 25


def morrslieb(day: int, seed: int) -> float:
    if date(day).name in ("Hexenstag", "Geheimnistag"):  # not shown
        return 0.0
    return (draw(25, seed, day, "Morrslieb") - 1) / 25  # not shown
