"""What the GM has prepared: events and weather."""

from typing import Annotated, Literal

from msgspec import Meta

from tracker.model.base import Data
from tracker.model.limits import DAYS, Day, Id, Name

Repeat = Literal["once", "week", "month", "year", "days"]


class Event(Data, frozen=True):
    """First due on `day`. `every` counts days, and matters only when `repeat` is `days`."""

    id: Id
    name: Name
    day: Day
    repeat: Repeat = "once"
    every: Annotated[int, Meta(ge=1, le=DAYS)] = 1
    deadline: bool = False
    secret: bool = False


class WeatherPeriod(Data, frozen=True):
    """A run of days with one kind of weather. A campaign's spells are in order and never overlap."""

    first: Day
    last: Day
    weather: Id
