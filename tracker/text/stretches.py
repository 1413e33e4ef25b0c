"""One group's days on the road, run together into a sentence or two."""

from collections import Counter

from tracker.model.journal import Entry
from tracker.model.numbers import count
from tracker.text import figures
from tracker.text.names import GroupName
from tracker.text.travel_log import whole_miles

ON_THE_ROAD = {"set_out", "left", "travel", "rest", "passed", "reached", "arrival", "abandoned", "hungry"}
_MOST_WEATHERS = 3


def _common_noun(name: str) -> str:
    """`Heavy rain` inside a sentence. A name with other capitals is kept as it is."""
    return name.lower() if name == name.capitalize() else name


def _days(number: int) -> str:
    return "a day" if number == 1 else count(number, "day")


def _means(entry: Entry) -> str:
    if entry.why == "transport":
        return f"by {_common_noun(entry.about)}"
    return "on foot" if entry.why in ("foot", "carrying") else ""


class Stretch:
    """A halt with no stay reads as passing through, so that a secret event there leaves no trace."""

    def __init__(self, group: GroupName, staying: Entry | None = None) -> None:
        self._group = group
        # The entry that brought the group to where this stretch begins, and the one to where it is now.
        self._start = self._at = staying
        self._set_out: Entry | None = None
        self._end: Entry | None = None
        self._miles = 0.0
        self._travel_days: set[int] = set()
        self._idle_days: set[int] = set()
        self._hungry_days: set[int] = set()
        self._means: dict[str, None] = {}
        self._weather: Counter[str] = Counter()
        self._places: list[str] = []

    @property
    def over(self) -> bool:
        return self._end is not None

    def breaks_at(self, entry: Entry) -> bool:
        """Whether what has gone by must be told before this entry."""
        return entry.kind == "set_out" and bool(self._travel_days or self._idle_days or self._hungry_days)

    def following(self) -> "Stretch":
        return Stretch(self._group, self._at)

    def add(self, entry: Entry) -> None:
        match entry.kind:
            case "set_out":
                self._set_out = entry
            case "travel" if entry.miles:
                if self._at and self._at is not self._start and self._at.subject:
                    self._places.append(self._at.subject)
                if entry.subject and entry.day not in self._travel_days:
                    self._weather[_common_noun(entry.subject)] += 1
                self._at, self._miles = None, self._miles + entry.miles
                self._travel_days.add(entry.day)
                self._means[_means(entry)] = None
            case "travel" | "rest":
                self._idle_days.update(range(entry.day, entry.day + max(1, entry.amount)))
            case "hungry":
                self._hungry_days.add(entry.day)
            case "passed" | "reached" | "arrival":
                self._at = entry
                self._end = entry if entry.kind == "arrival" or entry.amount else None
            case "abandoned":
                self._end = entry

    def tell(self) -> str:
        group, opening = self._group, self._opening()
        who = GroupName("They") if opening else group
        sentences = [opening, self._march(who, bool(opening)) if self._travel_days else self._standing()]
        if self._end and self._end.kind == "abandoned":
            gives, goal = group.verb("gives", "give"), self._end.subject
            sentences.append(
                f"{group} {gives} up the journey to {goal}." if goal else f"{group} {gives} up the journey."
            )
        if hungry := len(self._hungry_days):
            sentences.append(
                f"With no rations left, {group.within} {group.verb('goes', 'go')} hungry for {_days(hungry)}."
            )
        return " ".join(filter(None, sentences))

    def _opening(self) -> str:
        group, start = self._group, self._start
        if self._set_out:
            sets, origin, goal = group.verb("sets", "set"), self._set_out.about, self._set_out.subject
            if origin:
                return f"{group} {sets} out from {origin} for {goal}." if goal else f"{group} {sets} out from {origin}."
            return f"{group} {sets} out for {goal}." if goal else f"{group} {sets} out."
        nights = min(self._travel_days) - start.day if start and start.subject and self._travel_days else 0
        if not start or nights < 1:
            return ""
        stay = "a night" if nights == 1 else count(nights, "night")
        return f"After {stay} in {start.subject}, {group.within} {group.verb('moves', 'move')} on."

    def _goal(self, who: GroupName, several: bool) -> str:
        """`reach Delberz`, if the stretch ends somewhere."""
        at = self._at
        if not at or at is self._start:
            return ""
        if at.kind == "arrival":
            arrive = "arrive" if several else who.verb("arrives", "arrive")
            return f"{arrive} in {at.subject}" if at.subject else arrive
        return f"{'reach' if several else who.verb('reaches', 'reach')} {at.subject}" if at.subject else ""

    def _march(self, who: GroupName, several: bool) -> str:
        travel = "travel" if several else who.verb("travels", "travel")
        days, first = len(self._travel_days), min(self._travel_days)
        # Nights in the place where it begins are told by the opening.
        rested = sum(day > first or not several for day in self._idle_days - self._travel_days)
        weather = [name for name, _ in self._weather.most_common(_MOST_WEATHERS)]
        how = figures.listed(filter(None, self._means))
        facts = (
            " ".join(filter(None, (whole_miles(self._miles), how, f"in {days} days" if days > 1 else ""))),
            f"through {figures.listed(weather)}" if weather else "",
            f"by way of {figures.listed(self._places)}" if self._places else "",
            f"stopping for {_days(rested)}" if rested else "",
        )
        march, goal = ", ".join(filter(None, facts)), self._goal(who, several)
        return f"{who} {travel} {march}, and {goal}." if goal else f"{who} {travel} {march}."

    def _standing(self) -> str:
        group = self._group
        if goal := self._goal(group, False):
            return f"{group} {goal}."
        if not self._idle_days:
            return ""
        stays, days = group.verb("stays", "stay"), _days(len(self._idle_days))
        if self._at and self._at.subject:
            return f"{group} {stays} in {self._at.subject} for {days}."
        return f"{group} {stays} put for {days}."
