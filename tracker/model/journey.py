"""Where the party is going, and how far the present day has got."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field

from tracker.model.base import Data
from tracker.model.limits import LEGS, Days, Id, Label

Going = Literal["standard", "hampered", "river"]

USUAL_HOURS = Fraction(8)


class Leg(Data, frozen=True):
    """`by` is a transport for the whole party, or 0 for each as their sheet says.

    A leg from the gazetteer has `start` and `end` places, begins `skipped` miles past `start`, and has
    `stop` set if the GM asked to pass through `end`.
    """

    name: Label
    miles: Fraction
    going: Going = "standard"
    reduce: Fraction = field(default_factory=Fraction)
    by: Id = 0
    start: Id = 0
    end: Id = 0
    skipped: Fraction = field(default_factory=Fraction)
    stop: bool = False


class Journey(Data, frozen=True):
    legs: Annotated[tuple[Leg, ...], Meta(min_length=1, max_length=LEGS)]
    done: Fraction = field(default_factory=Fraction)
    hours: Fraction = field(default_factory=lambda: USUAL_HOURS)
    reduce: Fraction = field(default_factory=Fraction)
    rest_days: Days = 0


class Today(Data, frozen=True):
    """What holds until the next morning. `arrived` ends the day's travel with hours to spare."""

    hours_gone: Fraction = field(default_factory=Fraction)
    hours: Fraction | None = None
    reduce: Fraction = field(default_factory=Fraction)
    arrived: bool = False


class Position(Data, frozen=True):
    """At `place`, or `along` miles past it with `left` miles to go to `toward`."""

    place: Id
    toward: Id = 0
    along: Fraction = field(default_factory=Fraction)
    left: Fraction = field(default_factory=Fraction)
    going: Going = "standard"


MORNING = Today()
