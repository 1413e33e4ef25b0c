"""Characters who travel together."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta, field

from tracker.model.base import Data
from tracker.model.journey import Journey, Position
from tracker.model.limits import RATIONS, Id, Name, Score
from tracker.model.stock import Labelled


class Today(Data, frozen=True):
    """What holds for a group until morning. `stopped` ends its march with hours to spare; `miles` are those made."""

    hours: Fraction | None = None
    percent_off: Fraction = field(default_factory=Fraction, name="reduce")
    stopped: bool = False
    miles: Fraction = field(default_factory=Fraction)


MORNING = Today()


class Group(Labelled, frozen=True):
    """`position` is where it stands when no journey says otherwise. `rations` is None if they are not counted.

    A group with a `movement` has members without sheets, who walk at that M or go by `transport`.
    """

    id: Id
    name: Name
    position: Position | None = None
    journey: Journey | None = None
    today: Today = field(default_factory=lambda: MORNING)
    rations: Annotated[int, Meta(ge=0, le=RATIONS)] | None = None
    secret: bool = False
    movement: Score = 0
    transport: Id = 0


THE_PARTY = Group(1, "The party")  # not shown
