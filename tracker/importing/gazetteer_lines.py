"""The places and links that were read, and how they stand to each other and to the gazetteer."""

from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from tracker.importing.gazetteer_words import DISTANCES, LINK_KINDS
from tracker.importing.reading import Reading, listed
from tracker.model import numbers
from tracker.model.base import UserError, fold
from tracker.model.places import Gazetteer, LinkKind, Place
from tracker.rules.map.places import with_region


class PlaceLine(NamedTuple):
    name: str
    position: tuple[float, float] | None
    region: str = ""
    notes: str = ""


class LinkLine(NamedTuple):
    """The ends are full names, and `downstream` is one of them or empty."""

    a: str
    b: str
    kind: LinkKind
    miles: Fraction
    hampered: bool
    downstream: str = ""


GazetteerLine = PlaceLine | LinkLine


class PlaceFinder:
    """A place goes by its full name, and by its bare one if it has no namesake."""

    def __init__(self, gazetteer: Gazetteer) -> None:
        self._by_name: dict[str, list[Place]] = {}
        for place in gazetteer.places:
            self._by_name.setdefault(fold(place.name), []).append(place)
        self._by_name |= {fold(with_region(place)): [place] for place in gazetteer.places}

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._by_name

    def find(self, name: str) -> Place | None:
        found = self._by_name.get(fold(name), [])
        if len(found) > 1:
            raise UserError(f"Several places have that name. Write {listed(map(with_region, found), last='or')}.")
        return found[0] if found else None


def _identity(line: GazetteerLine) -> Hashable:
    return (
        fold(with_region(line)) if isinstance(line, PlaceLine) else (frozenset((fold(line.a), fold(line.b))), line.kind)
    )


def _lines(gazetteer: Gazetteer) -> list[GazetteerLine]:
    names = {place.id: with_region(place) for place in gazetteer.places}
    return [
        *(PlaceLine(place.name, (place.east, place.north), place.region) for place in gazetteer.places),
        *(LinkLine(names[link.a], names[link.b], link.kind, link.miles, link.hampered) for link in gazetteer.links),
    ]


def _facts(line: GazetteerLine) -> tuple[object, ...]:
    """What two lines about the same thing can disagree on: east and north, or miles and going."""
    return (line.position or (None, None)) if isinstance(line, PlaceLine) else (line.miles, line.hampered)


def _describe(line: GazetteerLine) -> str:
    if isinstance(line, LinkLine):
        miles = numbers.count(line.miles, "mile")
        if line.hampered:
            return f"the {line.kind} from {line.a} to {line.b} as {miles}, hampered"
        return f"the {line.kind} from {line.a} to {line.b} as {miles}"
    if not line.position:
        return f"{line.name} with no position"
    return f"{line.name} at {line.position[0]:g} east, {line.position[1]:g} north"


def compare(reading: Reading[GazetteerLine], gazetteer: Gazetteer) -> None:
    """Report the lines that repeat an earlier one or the gazetteer."""
    known = {_identity(line): line for line in _lines(gazetteer)}
    first: dict[Hashable, tuple[str, GazetteerLine]] = {}
    repeats, changes = [], []
    for record in reading.records:
        if not (line := record.item):
            continue
        identity = _identity(line)
        place, earlier = first.setdefault(identity, (record.place, line))
        record.present = identity in known
        if earlier is not line:
            record.item = None
            distance = next((key for key in (*DISTANCES, *LINK_KINDS) if record.given(key)), "")
            keys = (distance, "going") if distance else ("east", "north")
            if differ := [key for key, a, b in zip(keys, _facts(line), _facts(earlier), strict=True) if a != b]:
                message = f"This disagrees with {place}, which has {_describe(earlier)}."
                record.fault(differ[0], message if distance else f"{message} Namesakes need a Region each.")
            else:
                repeats.append(record.place)
        elif record.present and _facts(line) not in (_facts(known[identity]), (None, None)):
            changes.append(f"{_describe(known[identity])} ({record.place})")
    if repeats:
        reading.notes.append(f"Skipped {listed(repeats)}, the same as an earlier line.")
    if changes:
        reading.notes.append(f"The spreadsheet differs from the gazetteer, which has {listed(changes)}.")
