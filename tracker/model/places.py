"""The gazetteer: places, the links between them, and the picture under the map."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field

from tracker.model.base import Data
from tracker.model.limits import LINKS, PLACES, Coordinate, Id, Name

LinkKind = Literal["road", "trail", "river"]


class Place(Data, frozen=True):
    """The coordinates, in miles, only draw the map. Distances come from links."""

    id: Id
    name: Name
    east: Coordinate = 0.0
    north: Coordinate = 0.0


class Link(Data, frozen=True):
    """A way that runs in both directions. Two places have at most one of each kind."""

    a: Id
    b: Id
    kind: LinkKind
    miles: Fraction
    hampered: bool = False

    @property
    def key(self) -> tuple[int, int, LinkKind]:
        """What makes it the same link, whichever end comes first."""
        return min(self.a, self.b), max(self.a, self.b), self.kind


class MapPicture(Data, frozen=True):
    """The GM's own picture under the map, with its top left corner at `east`, `north`.

    It may be a secret map, so players see it only once it is `shared`.
    """

    path: Annotated[str, Meta(min_length=1, max_length=4096)]
    east: Coordinate
    north: Coordinate
    miles_per_pixel: Annotated[float, Meta(ge=1e-6, le=1e4)]
    scaled: bool = False
    shared: bool = False


class Gazetteer(Data, frozen=True):
    places: Annotated[tuple[Place, ...], Meta(max_length=PLACES)] = ()
    links: Annotated[tuple[Link, ...], Meta(max_length=LINKS)] = ()
    credit: Annotated[str, Meta(max_length=2000)] = ""
    picture: MapPicture | None = field(default=None, name="backdrop")
