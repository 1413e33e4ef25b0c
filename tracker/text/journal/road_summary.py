"""One group's days on the road, run together into a sentence or two."""

from collections import Counter
from collections.abc import Collection

from tracker.model.journal import Entry
from tracker.model.numbers import count
from tracker.rules.travel.log import dates_of
from tracker.text import figures
from tracker.text.names import GroupName
from tracker.text.travel.travel_log import whole_miles

_MOST_WEATHERS = 3


class _They(GroupName):
    """A group that has just been named."""

    def verb(self, one: str, several: str) -> str:
        return several


_THEY = _They("They")


def _common_noun(name: str) -> str:
    """`Heavy rain` inside a sentence. A name with other capitals is kept as it is."""
    return name.lower() if name == name.capitalize() else name


def _days(number: int) -> str:
    return "a day" if number == 1 else count(number, "day")


def _means(entry: Entry) -> str:
    if entry.why == "transport":
        return f"by {_common_noun(entry.about)}"
    return "on foot" if entry.why in ("foot", "carrying") else ""


class RoadSummary:
    """A halt with no stay reads as passing through, so that a secret event there leaves no trace.

    `fair` has the names of the kinds of weather that slow nobody.
    """

    def __init__(self, group: GroupName, fair: Collection[str], before: "RoadSummary | None" = None) -> None:
        self._group, self._fair = group, fair
        # The entries that brought the group to where it is now, and to where this stretch begins.
        self._at: Entry | None = before._at if before else None
        self._start = self._at
        # The dates spent there before moving on. They are counted, as a corrected date may lie between any two.
        self._dates_at_start: set[int] = set(before._dates_at_end) if before else set()
        self._dates_at_end: set[int] = self._dates_at_start
        self._means: list[str] = []
        self._means_told: list[str] = (before._means or before._means_told) if before else []
        self._set_out: Entry | None = None
        self._end: Entry | None = None
        self._miles = 0.0
        self._travel_days: set[int] = set()
        self._rest_days: set[int] = set()
        self._hungry_days: set[int] = set()
        # The weather of each day on which the group tried to travel.
        self._weather: dict[int, str] = {}
        self._places: list[str] = []

    @property
    def over(self) -> bool:
        return self._end is not None

    def breaks_at(self, entry: Entry) -> bool:
        """Whether what has gone by must be told before this entry."""
        return entry.kind == "set_out" and bool(self._weather or self._rest_days or self._hungry_days)

    def add(self, entry: Entry) -> None:
        if self._at:
            self._dates_at_end.update(dates_of(entry))
        match entry.kind:
            case "set_out":
                self._set_out, self._means_told = entry, []
            case "travel":
                self._weather[entry.day] = entry.subject
                if entry.miles:
                    self._travel(entry)
            case "rest":
                self._rest_days.update(dates_of(entry))
            case "hungry":
                self._hungry_days.add(entry.day)
            case "passed" | "reached" | "arrival":
                self._at, self._dates_at_end = entry, {entry.day}
                self._end = entry if entry.kind == "arrival" or entry.amount else None
            case "abandoned":
                self._end = entry

    def _travel(self, entry: Entry) -> None:
        if self._at and self._at is not self._start and self._at.subject:
            self._places.append(self._at.subject)
        self._at, self._miles = None, self._miles + entry.miles
        self._travel_days.add(entry.day)
        if (means := _means(entry)) and means not in self._means:
            self._means.append(means)

    def tell(self) -> str:
        opening = self._opening()
        road = self._march(_THEY if opening else self._group) if self._travel_days else self._standing()
        return " ".join(filter(None, (opening, road, self._delay(), self._hunger(), self._giving_up())))

    @property
    def _nights_stayed(self) -> int:
        start = self._start
        moves_on = start and start.subject and self._travel_days and not self._set_out
        return len(self._dates_at_start) - 1 if moves_on else 0

    def _opening(self) -> str:
        group = self._group
        if self._set_out:
            sets, origin, goal = group.verb("sets", "set"), self._set_out.about, self._set_out.subject
            if origin:
                return f"{group} {sets} out from {origin} for {goal}." if goal else f"{group} {sets} out from {origin}."
            return f"{group} {sets} out for {goal}." if goal else f"{group} {sets} out."
        if not (self._start and (nights := self._nights_stayed)):
            return ""
        stay = "a night" if nights == 1 else count(nights, "night")
        return f"After {stay} in {self._start.subject}, {group.within} {group.verb('moves', 'move')} on."

    def _goal(self, who: GroupName) -> str:
        """`reaches Delberz`, if the stretch ends somewhere."""
        at = self._at
        if not at or at is self._start:
            return ""
        if at.kind == "arrival":
            arrives = who.verb("arrives", "arrive")
            return f"{arrives} in {at.subject}" if at.subject else f"{who.verb('comes', 'come')} to the journey’s end"
        return f"{who.verb('reaches', 'reach')} {at.subject}" if at.subject else ""

    def _sky(self) -> tuple[str, list[str]]:
        """Words for the whole march, as `through fog and snow`, or else for its spells, as `2 days of fog`."""
        seen = Counter(self._weather[day] for day in sorted(self._travel_days))
        foul = [(_common_noun(name), days) for name, days in seen.most_common() if name and name not in self._fair]
        if len(foul) == len(seen):
            return f"through {figures.listed([name for name, _ in foul[:_MOST_WEATHERS]])}", []
        if len(seen) == 1 and all(seen):
            return f"in {_common_noun(next(iter(seen)))} weather", []
        return "", [f"{_days(days)} of {name}" for name, days in foul[:_MOST_WEATHERS]]

    def _march(self, who: GroupName) -> str:
        days, first = len(self._travel_days), min(self._travel_days)
        # Nights in the place where it begins are told by the opening.
        rested = sum(day > first or not self._nights_stayed for day in self._rest_days - self._travel_days)
        how = figures.listed(self._means) if self._means != self._means_told else ""
        sky, spells = self._sky()
        spells += [f"{_days(rested)} of rest"] if rested else []
        facts = (
            " ".join(filter(None, (whole_miles(self._miles), how, f"in {days} days" if days > 1 else ""))),
            sky,
            f"by way of {figures.listed(self._places)}" if self._places else "",
            f"with {figures.listed(spells, len(spells))}" if spells else "",
        )
        travels, march, goal = who.verb("travels", "travel"), ", ".join(filter(None, facts)), self._goal(who)
        return f"{who} {travels} {march}, and {goal}." if goal else f"{who} {travels} {march}."

    def _standing(self) -> str:
        group = self._group
        if goal := self._goal(group):
            return f"{group} {goal}."
        if not self._rest_days:
            return ""
        rests, days = group.verb("rests", "rest"), _days(len(self._rest_days))
        if self._at and self._at.subject:
            return f"{group} {rests} in {self._at.subject} for {days}."
        return f"{group} {rests} for {days}."

    def _delay(self) -> str:
        lost = [name for day, name in self._weather.items() if day not in self._travel_days]
        if not lost:
            return ""
        group, causes = self._group, {name for name in lost if name and name not in self._fair}
        if len(causes) == 1:
            return f"{group} {group.verb('loses', 'lose')} {_days(len(lost))} to the {_common_noun(causes.pop())}."
        return f"{group} {group.verb('makes', 'make')} no headway for {_days(len(lost))}."

    def _hunger(self) -> str:
        group, days = self._group, len(self._hungry_days)
        return f"{group} {group.verb('goes', 'go')} hungry for {_days(days)}." if days else ""

    def _giving_up(self) -> str:
        group, end = self._group, self._end
        if not end or end.kind != "abandoned":
            return ""
        gives = group.verb("gives", "give")
        return (
            f"{group} {gives} up the journey to {end.subject}." if end.subject else f"{group} {gives} up the journey."
        )
