"""What the GM has prepared: events, deadlines and weather."""

from typing import Annotated, Literal

from msgspec import Meta, field

from tracker.model.base import Data
from tracker.model.limits import DAYS, Change, Day, Id, Name, Text
from tracker.model.places import Point

Repeat = Literal["once", "week", "month", "year", "days", "mannslieb", "morrslieb"]


class Event(Data, frozen=True):
    """Due on `day`, or without one, at `point`. A deadline has a day, and its point is the place to reach by then.

    It lasts `days`. `every` counts days, and matters only when `repeat` is `days`. `disease` is one that the group
    may be exposed to. `done` is the day on which an event at a point fired, or the latest due day of a deadline met.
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


class WeatherPeriod(Data, frozen=True):
    """A run of days with one kind of weather, set by the GM. A campaign's periods are in order and never overlap."""

    first: Day
    last: Day
    weather: Id
