"""The coasts, provinces, courses and landmarks of the Old World. They are read on first use, and never saved.

All are estimates. Positions are the index's: miles east and north of Altdorf.
"""

import csv
from functools import cache
from typing import NamedTuple

import msgspec

from tracker.model.places import LinkKind
from tracker.paths import DATA

Line = list[tuple[float, float]]


class LinkCourse(msgspec.Struct):
    start: str = msgspec.field(name="from")
    end: str = msgspec.field(name="to")
    kind: LinkKind
    line: Line


class Outline(msgspec.Struct):
    """Nothing is known beyond the `frame` (west, south, east, north), so its edge is no coast."""

    frame: tuple[float, float, float, float]
    land: list[Line]
    regions: dict[str, list[Line]]
    courses: list[LinkCourse]


class Landmark(NamedTuple):
    """A forest, a range or the like. The data gives one point for its name, and no extent."""

    name: str
    kind: str
    east: float
    north: float


@cache
def outline() -> Outline:
    return msgspec.json.decode((DATA / "outline.json").read_bytes(), type=Outline)


@cache
def landmarks() -> list[Landmark]:
    _, *rows = csv.reader((DATA / "landmarks.csv").read_text("utf-8").splitlines())
    return [Landmark(" ".join(name.split()), kind, float(east), float(north)) for name, kind, east, north in rows]


def names() -> list[str]:
    """Each province and landmark once, in English."""
    return sorted({*outline().regions, *(each.name for each in landmarks())})
