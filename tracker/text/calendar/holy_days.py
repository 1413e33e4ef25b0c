"""The holy days of the year. They are shown and can be typed as dates, but no rule depends on them."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.language import tr, tr_context
from tracker.rules import calendar
from tracker.text import figures

SIGN = "★"


class HolyDay(NamedTuple):
    """`code` is the English name in lower case. `begins` is a month or festival and its day, and `of` whose it is."""

    code: str
    name: str
    of: tuple[str, ...]
    begins: tuple[str, int]
    days: int = 1

    @property
    def in_year(self) -> range:
        """Its days, counted from Hexenstag."""
        first = calendar.day_of(0, *self.begins)
        return range(first, first + self.days)


_DWARFS = (tr_context("whose holy day it is", "Dwarfs"),)
_ELVES = tr_context("whose holy day it is", "Elves")
_HALFLINGS = (tr_context("whose holy day it is", "Halflings"),)
_OLD_GODS = "Rhya", "Taal", "Ulric"  # not shown
ALL = (
    HolyDay("witching night", tr("Witching Night"), ("Morr",), ("Hexenstag", 1)),  # not shown
    HolyDay("year blessing", tr("Year Blessing"), ("Verena",), ("Nachexen", 1)),  # not shown
    HolyDay("start growth", tr("Start Growth"), ("Manann", "Taal", "Ulric"), ("Mitterfruhl", 1)),  # not shown
    HolyDay("first quaff", tr("First Quaff"), _DWARFS, ("Pflugzeit", 33)),  # not shown
    HolyDay("first day of summer", tr("First Day of Summer"), ("Sigmar",), ("Sigmarzeit", 18)),  # not shown
    HolyDay("day of folly", tr("Day of Folly"), ("Ranald",), ("Sommerzeit", 10)),  # not shown
    HolyDay("sun still", tr("Sun Still"), ("Taal", "Rhya", _ELVES), ("Sonnstill", 1)),  # not shown
    HolyDay("saga", tr_context("holy day", "Saga"), _DWARFS, ("Vorgeheim", 33)),  # not shown
    HolyDay("day of mystery", tr("Day of Mystery"), ("Morr",), ("Geheimnistag", 1)),  # not shown
    HolyDay("pie week", tr("Pie Week"), _HALFLINGS, ("Erntezeit", 1), calendar.WEEK),  # not shown
    HolyDay("less growth", tr("Less Growth"), _OLD_GODS, ("Mittherbst", 1)),  # not shown
    HolyDay("second breech", tr("Second Breech"), _DWARFS, ("Brauzeit", 33)),  # not shown
    HolyDay("world still", tr("World Still"), _OLD_GODS, ("Mondstille", 1)),  # not shown
    HolyDay("keg end", tr("Keg End"), _DWARFS, ("Vorhexen", 33)),  # not shown
)
_BY_DAY = {day: holy for holy in ALL for day in holy.in_year}


def on(day: int) -> HolyDay | None:
    return _BY_DAY.get(day % calendar.YEAR)


def name(day: int) -> str:
    """`Pie Week`, or nothing on an ordinary day."""
    return holy.name if (holy := on(day)) else ""


def describe(day: int) -> str:
    """`Pie Week (Halflings)`, or nothing on an ordinary day."""
    holy = on(day)
    return f"{holy.name} ({figures.listed(holy.of)})" if holy else ""


def heading(days: Sequence[int]) -> str:
    """The months of a run of days, and on a second line the festivals and holy days that the sign stands for."""
    found = [(day, calendar.date(day)[1:]) for day in days]
    months = dict.fromkeys(part for _, (part, number) in found if number)
    marked = dict.fromkeys(filter(None, (name(day) if number else part for day, (part, number) in found)))
    key = f"{SIGN}\xa0" + ", ".join(each.replace(" ", "\xa0") for each in marked) if marked else ""
    return "\n".join(filter(None, (" – ".join(months), key)))
