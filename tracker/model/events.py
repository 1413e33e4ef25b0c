"""What the GM has prepared: events, deadlines, leads and weather."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from tracker.model import stock_encounters
from tracker.model.base import Data
from tracker.model.definitions import Surroundings
from tracker.model.limits import DAYS, LAST_DAY, Change, Day, Days, Id, Label, Name, Nights, Text
from tracker.model.places import Point

Repeat = Literal["once", "week", "month", "year", "days", "mannslieb", "morrslieb"]


class Occurrence(Data, frozen=True):
    """What the GM has decided about one occurrence of an event. `day` is None for that of a one-off event.

    A repeating event that is postponed has the old day `postponed` and the new one `added`.
    If `told`, the players get `line`, or the event's name if that is empty. With None, they get the name of a shared
    event and nothing of a private one.
    """

    day: Day | None = None
    change: Literal["", "dropped", "postponed", "added"] = ""
    line: Text = ""
    told: bool | None = None


class Event(Data, frozen=True):
    """Due on `day`, or without one, at `point`. A deadline has a day, and its point is the place to reach by then.

    It lasts `days`. `every` counts days, and matters only when `repeat` is `days`. `disease` is one that the group
    may be exposed to. `done` is the day on which an event at a point fired, or the latest due day of a deadline met.
    An event at a point is due `delay` days after the day on which it is `reached`.
    It is due in the morning, or with `evening` after every group's march and before the night.
    An `encounter` was rolled rather than prepared. It is never due again, unless the GM moves it.

    An event with `after` hangs on the event of that id, and has neither day nor point. `reached` is then that event's
    `fixed_day`, and `cut_off` says that it has been dropped. `plots.settled` keeps both up to date.
    """

    id: Id
    name: Name
    day: Day | None = None
    repeat: Repeat = "once"
    every: Annotated[int, Meta(ge=1, le=DAYS)] = 1
    deadline: bool = False
    private: bool = field(default=True, name="secret")
    days: Annotated[int, Meta(ge=1, le=400)] = 1
    point: Point | None = None
    notes: Text = ""
    disease: Id = 0
    difficulty: Change = 0
    done: Day | None = None
    delay: Nights = 0
    reached: Day | None = None
    occurrences: tuple[Occurrence, ...] = ()
    evening: bool = False
    after: Id = 0
    cut_off: bool = False

    @property
    def halts(self) -> bool:
        """Whether a group that reaches its point stops there for it."""
        return not (self.delay or self.evening)

    @property
    def fixed_day(self) -> int | None:
        """The day of a one-off event, once no change of plan can move it."""
        if self.own_day is not None or self.reached is None:
            return self.own_day
        return min(self.reached + self.delay, LAST_DAY)

    encounter: bool = False

    @property
    def label(self) -> str:
        """The name as a person reads it. That of a starter encounter is a code."""
        return stock_encounters.shown(self.name)

    @property
    def own_day(self) -> int | None:
        """The day of a one-off event: its date, or the day on which it fired at its point."""
        return self.done if self.day is None else self.day

    def occurrence(self, day: int | None) -> Occurrence:
        """The record of its occurrence on this day, which is blank if the GM has decided nothing about it."""
        key = None if self.repeat == "once" and day == self.own_day else day
        return next((each for each in self.occurrences if each.day == key), None) or Occurrence(key)

    def with_occurrence(self, occurrence: Occurrence) -> "Event":
        others = tuple(each for each in self.occurrences if each.day != occurrence.day)
        return replace(self, occurrences=others if occurrence == Occurrence(occurrence.day) else (*others, occurrence))

    @property
    def dropped(self) -> bool:
        """Whether it is a one-off event that has been dropped, itself or with one that it hangs on."""
        return self.cut_off or any(each.day is None and each.change == "dropped" for each in self.occurrences)

    def is_told(self, day: int | None) -> bool:
        """Whether the players hear of its occurrence on this day, once that is due."""
        told = self.occurrence(day).told
        return not self.private if told is None else told

    def line_told(self, day: int | None) -> str:
        """The line that the players get in place of its name, if there is one."""
        occurrence = self.occurrence(day)
        return occurrence.line if occurrence.told else ""


class EncounterDay(Data, frozen=True):
    """What is settled about a group's encounter on one day. A day on which nothing is settled has no record.

    `rerolls` and `dropped` are the GM's choices. `where` and `region` say where the group was that morning, once the
    clock has moved. `event` is what the encounter became when it came, and `earlier` what it was before going back.
    """

    day: Day
    group: Id
    rerolls: Days = 0
    dropped: bool = False
    where: Surroundings | None = None
    region: Label = ""
    event: Id = 0
    earlier: Id = 0


class Lead(Data, frozen=True):
    """A line that waits with no date, perhaps at a place. Ticking it off turns it into a note with the same id."""

    id: Id
    text: Text
    place: Id = 0
    private: bool = True


class WeatherPeriod(Data, frozen=True):
    """A run of days with one kind of weather, set by the GM. A campaign's periods are in order and never overlap."""

    first: Day
    last: Day
    weather: Id
