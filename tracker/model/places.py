"""The gazetteer: places, the links between them, and the picture under the map."""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from tracker.model.base import Data
from tracker.model.limits import LINKS, PLACES, Coordinate, Id, Label, Name, Text

LinkKind = Literal["road", "trail", "river", "sea"]


class Ground(Data, frozen=True):
    """What a leg runs over: the link of this kind from `a` to `b` (the lower id first), or a leg that the GM typed.

    Each typed leg has a number of its own.
    """

    a: Id = 0
    b: Id = 0
    kind: LinkKind = "road"
    typed: Id = 0


class Point(Data, frozen=True):
    """A place, or else a spot: a share of the way along some ground, which outlasts a change of its length."""

    place: Id = 0
    ground: Ground | None = None
    share: Fraction = field(default_factory=Fraction)

    @property
    def afloat(self) -> bool:
        return self.ground is not None and self.ground.kind in ("river", "sea")


class Place(Data, frozen=True):
    """The coordinates, in miles, only draw the map. Namesakes differ in their region.

    Players see a `private` place (`secret` in the file) only while it is on an open group's route. Going there
    makes it known. A place may stand `on` links, part of the way along: at most one on land and one on water.
    One of the index's that has been given another name or region is still `listed_as` its name there.
    """

    id: Id
    name: Name
    east: Coordinate = 0.0
    north: Coordinate = 0.0
    region: Label = ""
    notes: Text = ""
    private: bool = field(default=False, name="secret")
    on: Annotated[tuple[Point, ...], Meta(max_length=2)] = ()
    listed_as: Label = ""

    @property
    def index_name(self) -> str:
        """The name to look for in the index and in the starter map's data."""
        return self.listed_as or self.name


class Link(Data, frozen=True):
    """A way that runs in both directions. Two places have at most one of each kind.

    `downstream` is a river's lower end. An `estimate` is a straight line that the GM has not confirmed.
    """

    a: Id
    b: Id
    kind: LinkKind
    miles: Fraction
    hampered: bool = False
    downstream: Id = 0
    estimate: bool = False

    @property
    def key(self) -> tuple[int, int, LinkKind]:
        """What makes it the same link, whichever end comes first."""
        return min(self.a, self.b), max(self.a, self.b), self.kind

    @property
    def ground(self) -> Ground:
        return Ground(*self.key)

    def with_end(self, side: int, place: int) -> "Link":
        """The link with its first (0) or second (1) end at another place. A river keeps its direction."""
        lower = place if self.downstream == (self.a, self.b)[side] else self.downstream
        return replace(self, b=place, downstream=lower) if side else replace(self, a=place, downstream=lower)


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
    """`removed` has the ids of the wayside places that the GM has taken off their roads and rivers."""

    places: Annotated[tuple[Place, ...], Meta(max_length=PLACES)] = ()
    links: Annotated[tuple[Link, ...], Meta(max_length=LINKS)] = ()
    credit: Annotated[str, Meta(max_length=2000)] = ""
    picture: MapPicture | None = None
    removed: Annotated[tuple[Id, ...], Meta(max_length=PLACES)] = ()


@lru_cache(maxsize=8)
def interned(gazetteer: Gazetteer) -> Gazetteer:
    """An equal gazetteer that is in use already, or else this one.

    Many caches are keyed by one. They know the same object at once, but would compare a copy link by link every time.
    """
    return gazetteer
