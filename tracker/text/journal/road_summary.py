"""One group's days on the road, run together into a few sentences in the past tense."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby

from tracker.language import tr, tr_count
from tracker.model import amounts, stock
from tracker.model.group import THE_PARTY
from tracker.model.journal import Entry
from tracker.rules.travel.road_days import RoadDays, dates_of
from tracker.text import figures
from tracker.text.journal import road_entries
from tracker.text.names import Names, about_group
from tracker.text.travel.travel_log import whole_distance

_MOST_WEATHERS = 3
_MOST_PLACES = 12
# By whether the origin and the goal have names. The party has sentences of its own, as its number and gender are known.
_SETS_OUT = {
    (True, True): (tr("The party set out from {origin} for {goal}."), tr("{group} set out from {origin} for {goal}.")),
    (True, False): (tr("The party set out from {origin}."), tr("{group} set out from {origin}.")),
    (False, True): (tr("The party set out for {goal}."), tr("{group} set out for {goal}.")),
    (False, False): (tr("The party set out."), tr("{group} set out.")),
}
# By whether the march took several days, was on foot, and was by transport. The first of the three follows a
# sentence that has given the name.
# Translators: "they" are the group's members, who may be one or many. An impersonal form will do.
_MARCHES = {
    (False, False, False): (
        tr("They travelled {distance}."),
        tr("The party travelled {distance}."),
        tr("{group} travelled {distance}."),
    ),
    (False, True, False): (
        tr("They travelled {distance} on foot."),
        tr("The party travelled {distance} on foot."),
        tr("{group} travelled {distance} on foot."),
    ),
    (False, False, True): (
        tr("They travelled {distance} by {transports}."),
        tr("The party travelled {distance} by {transports}."),
        tr("{group} travelled {distance} by {transports}."),
    ),
    (False, True, True): (
        tr("They travelled {distance} on foot and by {transports}."),
        tr("The party travelled {distance} on foot and by {transports}."),
        tr("{group} travelled {distance} on foot and by {transports}."),
    ),
    (True, False, False): (
        tr("They travelled {distance} in {days}."),
        tr("The party travelled {distance} in {days}."),
        tr("{group} travelled {distance} in {days}."),
    ),
    (True, True, False): (
        tr("They travelled {distance} on foot in {days}."),
        tr("The party travelled {distance} on foot in {days}."),
        tr("{group} travelled {distance} on foot in {days}."),
    ),
    (True, False, True): (
        tr("They travelled {distance} by {transports} in {days}."),
        tr("The party travelled {distance} by {transports} in {days}."),
        tr("{group} travelled {distance} by {transports} in {days}."),
    ),
    (True, True, True): (
        tr("They travelled {distance} on foot and by {transports} in {days}."),
        tr("The party travelled {distance} on foot and by {transports} in {days}."),
        tr("{group} travelled {distance} on foot and by {transports} in {days}."),
    ),
}
_ENDS = (
    tr("They came to the journey’s end."),
    tr("The party came to the journey’s end."),
    tr("{group} came to the journey’s end."),
)
_ARRIVES = tr("They arrived in {place}."), tr("The party arrived in {place}."), tr("{group} arrived in {place}.")
_REACHES = tr("They reached {place}."), tr("The party reached {place}."), tr("{group} reached {place}.")
_ON_FOOT = ""


def ends_a_march(entry: Entry) -> bool:
    """Whether it is the end of a journey, or the start of a stay on the way."""
    return entry.kind in ("arrival", "abandoned") or (entry.kind == "reached" and bool(entry.amount))


class RoadSummary:
    """A halt with no stay reads as passing through, so that a secret event there leaves no trace.

    `fair` has the names of the kinds of weather that slow nobody. `before` is the same group's previous summary.
    """

    def __init__(self, group: int, names: Names, fair: Collection[str], before: "RoadSummary | None" = None) -> None:
        self._group, self._names, self._fair = names.group_label(group), names, fair
        # The entries that brought the group to where it is now, and to where this summary begins.
        self._at: Entry | None = before._at if before else None
        self._start = self._at
        # The dates spent there before moving on. They are counted, as a corrected date may lie between any two.
        self._dates_at_start: set[int] = set(before._dates_at_end) if before else set()
        self._dates_at_end: set[int] = self._dates_at_start
        # The transports used, and `_ON_FOOT`. They are not told again while they stay the same.
        self._means: list[str] = []
        self._means_told: list[str] = (before._means or before._means_told) if before else []
        self._set_out: Entry | None = None
        self._abandoned: Entry | None = None
        self._days = RoadDays()
        self._hungry_days: set[int] = set()
        # The weather of each day on which the group tried to travel.
        self._weather: dict[int, str] = {}
        self._places: list[str] = []
        # What `milestones` has told already.
        self._opened = False
        self._announced: list[Entry] = []

    def breaks_at(self, entry: Entry) -> bool:
        """Whether the days so far must be told before this entry."""
        return entry.kind == "set_out" and bool(self._days.dates or self._hungry_days)

    def add(self, entry: Entry) -> None:
        self._days.add(entry)
        if self._at:
            self._dates_at_end.update(dates_of(entry))
        match entry.kind:
            case "set_out":
                self._set_out, self._means_told = entry, []
            case "travel":
                self._weather[entry.day] = entry.subject
                if entry.miles:
                    self._move_on(entry)
            case "hungry":
                self._hungry_days.add(entry.day)
            case "passed" | "reached" | "arrival":
                self._at, self._dates_at_end = entry, {entry.day}
            case "abandoned":
                self._abandoned = entry

    def _move_on(self, entry: Entry) -> None:
        if self._at and self._at is not self._start and self._at.subject:
            self._places.append(self._at.subject)
        self._places += entry.towns
        self._at = None
        means = entry.about if entry.why == "transport" else _ON_FOOT
        if entry.why in ("transport", "foot", "carrying") and means not in self._means:
            self._means.append(means)

    def milestones(self) -> str:
        """The departure and the place reached so far, to go before a scene. Nothing is told again after this."""
        opening, goal = self._opening(), self._reached
        told = [opening, self._goal(named=bool(opening)), self._giving_up()]
        self._opened, self._abandoned = self._opened or bool(opening), None
        self._announced += filter(None, [goal])
        return " ".join(filter(None, told))

    def tell(self, skies: set[str], *, rests: bool) -> str:
        """`skies` has what is told already of these days' weather, which is not repeated. This adds to it."""
        opening = self._opening()
        if self._days.travelled:
            road = [self._march(named=bool(opening)), self._way(), self._rest(), self._goal(named=True)]
            if (sky := self._sky()) not in skies:
                road.append(sky)
                skies.add(sky)
        else:
            road = [self._goal(named=False) or (self._standing() if rests else "")]
        return " ".join(filter(None, (opening, *road, self._delay(), self._hunger(), self._giving_up())))

    @property
    def _nights_stayed(self) -> int:
        start = self._start
        moves_on = start and start.subject and self._days.travelled and not self._set_out
        return len(self._dates_at_start) - 1 if moves_on else 0

    def _sentence(self, if_the_party: str, otherwise: str, /, **parts: object) -> str:
        return about_group(self._group, if_the_party, otherwise, **parts)

    def _following(self, forms: tuple[str, str, str], named: bool, **parts: object) -> str:
        """Says "they" if the sentence before has `named` the group. The other two forms are as for `about_group`."""
        return forms[0].format(**parts) if named else self._sentence(forms[1], forms[2], **parts)

    def _opening(self) -> str:
        if self._opened:
            return ""
        if self._set_out:
            origin, goal = self._set_out.about, self._set_out.subject
            return self._sentence(*_SETS_OUT[bool(origin), bool(goal)], origin=origin, goal=goal)
        if not (self._start and (nights := self._nights_stayed)):
            return ""
        place = self._start.subject
        if self._group == THE_PARTY.label:
            return tr_count(
                "The party moved on after a night in {place}.",
                "The party moved on after {count} nights in {place}.",
                nights,
                place=place,
            )
        return tr_count(
            "{group} moved on after a night in {place}.",
            "{group} moved on after {count} nights in {place}.",
            nights,
            place=place,
            group=self._group,
        )

    def _march(self, *, named: bool) -> str:
        means = self._means if self._means != self._means_told else []
        transports, days = [stock.shown(name) for name in means if name != _ON_FOOT], len(self._days.travelled)
        return self._following(
            _MARCHES[days > 1, _ON_FOOT in means, bool(transports)],
            named,
            distance=whole_distance(self._days.miles, self._names.units),
            transports=figures.listed(transports),
            days=amounts.days(days),
        )

    def _way(self) -> str:
        # A town on the way where the group halts is in two entries, and may have a sentence of its own.
        announced = {entry.subject for entry in self._announced}
        passed = [name for name, _ in groupby(self._places) if name not in announced]
        if self._reached and passed[-1:] == [self._reached.subject]:
            passed.pop()
        return tr("The way led through {places}.", places=figures.listed(passed, _MOST_PLACES)) if passed else ""

    def _rest(self) -> str:
        first = min(self._days.travelled)
        # The opening has told of the nights in the place where the march began.
        days = sum(day > first or not self._nights_stayed for day in self._days.rested - self._days.travelled)
        if not days:
            return ""
        return tr_count("Another day was spent resting.", "Another {count} days were spent resting.", days)

    @property
    def _reached(self) -> Entry | None:
        """The entry for the journey's end or the named place at which these days finish, unless it has been told."""
        at = self._at
        is_new = at is not self._start and not any(at is each for each in self._announced)
        return at if at and is_new and (at.subject or at.kind == "arrival") else None

    def _goal(self, *, named: bool) -> str:
        if not (at := self._reached):
            return ""
        forms = _ENDS if not at.subject else _ARRIVES if at.kind == "arrival" else _REACHES
        return self._following(forms, named, place=at.subject)

    def _sky(self) -> str:
        """The weather of the whole march. If only some days were foul, just those, with how long each kind lasted."""
        seen = Counter(self._weather[day] for day in sorted(self._days.travelled))
        foul = [name for name, _ in seen.most_common() if name and name not in self._fair]
        if len(foul) == len(seen) or (len(seen) == 1 and all(seen)):
            kinds = [stock.shown(name) for name in foul or seen]
        else:
            kinds = [
                tr_count("{weather} ({count} day)", "{weather} ({count} days)", seen[name], weather=stock.shown(name))
                for name in foul
            ]
        return road_entries.weather(figures.listed(kinds[:_MOST_WEATHERS])) if kinds else ""

    def _standing(self) -> str:
        if not (days := len(self._days.rested)):
            return ""
        is_party = self._group == THE_PARTY.label
        if not (self._at and self._at.subject):
            if is_party:
                return tr_count("The party rested for a day.", "The party rested for {count} days.", days)
            return tr_count("{group} rested for a day.", "{group} rested for {count} days.", days, group=self._group)
        place = self._at.subject
        if is_party:
            return tr_count(
                "The party rested in {place} for a day.",
                "The party rested in {place} for {count} days.",
                days,
                place=place,
            )
        return tr_count(
            "{group} rested in {place} for a day.",
            "{group} rested in {place} for {count} days.",
            days,
            place=place,
            group=self._group,
        )

    def _delay(self) -> str:
        if not (lost := self._days.lost):
            return ""
        days = amounts.days(len(lost))
        causes = {name for day in lost if (name := self._weather[day]) and name not in self._fair}
        if len(causes) == 1:
            return self._sentence(
                tr("The party lost {days} to the weather ({weather})."),
                tr("{group} lost {days} to the weather ({weather})."),
                days=days,
                weather=stock.shown(causes.pop()),
            )
        return self._sentence(
            tr("The party made no headway for {days}."), tr("{group} made no headway for {days}."), days=days
        )

    def _hunger(self) -> str:
        if not self._hungry_days:
            return ""
        days = amounts.days(len(self._hungry_days))
        return self._sentence(tr("The party went hungry for {days}."), tr("{group} went hungry for {days}."), days=days)

    def _giving_up(self) -> str:
        if not self._abandoned:
            return ""
        if goal := self._abandoned.subject:
            return self._sentence(
                tr("The party gave up the journey to {goal}."), tr("{group} gave up the journey to {goal}."), goal=goal
            )
        return self._sentence(tr("The party gave up the journey."), tr("{group} gave up the journey."))
