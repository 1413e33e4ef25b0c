"""A journey, its legs, and a position on one."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field

from tracker.model.base import Data
from tracker.model.limits import CHARACTERS, LEGS, Day, Days, Id, Label
from tracker.model.places import Ground

Going = Literal["standard", "hampered", "river", "sea"]

USUAL_HOURS = Fraction(8)
_WHOLE = Fraction(1)


class Leg(Data, frozen=True):
    """A run over some ground, from the share `first` of it to the share `last`.

    `start` and `end` are the places at the ground's ends, in the direction of travel, or 0 where there is none.
    `by` is a transport for the whole group, or 0 for each as their sheet says. `current` is 1 downstream and -1
    upstream. With `stop` the group halts at the end, and stays there for `stay` nights. `name` is the GM's label.
    `first_place` and `last_place` are places that stand on the ground just where the leg begins and ends.
    """

    name: Label
    miles: Fraction
    going: Going = "standard"
    percent_off: Fraction = field(default_factory=Fraction, name="reduce")
    by: Id = 0
    start: Id = 0
    end: Id = 0
    ground: Ground = Ground()
    first: Fraction = field(default_factory=Fraction)
    last: Fraction = field(default_factory=lambda: _WHOLE)
    current: Literal[-1, 0, 1] = 0
    stop: bool = False
    stay: Days = 0
    first_place: Id = 0
    last_place: Id = 0

    @property
    def from_place(self) -> int:
        """The place where the leg begins, or 0 if it begins between places."""
        return self.start if self.first.denominator == 1 else self.first_place

    @property
    def to_place(self) -> int:
        return self.end if self.last.denominator == 1 else self.last_place


Legs = tuple[Leg, ...]
Rides = tuple[tuple[Id, Id], ...]


class Journey(Data, frozen=True):
    """`began` is the day of the first miles. Those in `carry` are carried whenever that is faster.

    `to_group` is the group whose camp is the destination, if that is how the GM named it.
    `rides` pairs a character with an animal of the group, or with the rider who lends a mount, to use when faster.
    """

    legs: Annotated[tuple[Leg, ...], Meta(min_length=1, max_length=LEGS)]
    done: Fraction = field(default_factory=Fraction)
    hours: Fraction = field(default_factory=lambda: USUAL_HOURS)
    percent_off: Fraction = field(default_factory=Fraction, name="reduce")
    rest_days: Days = 0
    began: Day | None = None
    carry: Annotated[tuple[Id, ...], Meta(max_length=CHARACTERS)] = ()
    to_group: Id = 0
    rides: Annotated[Rides, Meta(max_length=CHARACTERS)] = ()


class Position(Data, frozen=True):
    """At `place`, or else `gone` miles into `leg`, which then runs the whole length of its ground.

    Besides the spot, it says which way someone faces and how they came. So two positions at one spot may differ, and
    only their `Point`s are to be compared. The map does not know where a typed leg lies, so on one the `trail` has the
    legs that lead here from the last place or link.
    """

    place: Id = 0
    leg: Leg | None = None
    gone: Fraction = field(default_factory=Fraction)
    trail: Annotated[tuple[Leg, ...], Meta(max_length=LEGS)] = ()
