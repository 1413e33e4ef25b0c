"""The places and links that were read, compared with each other and with the gazetteer."""

from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from tracker.importing.gazetteer_words import DISTANCES, LINK_KINDS, SHOWN
from tracker.importing.reading import Reading, listed
from tracker.language import tr
from tracker.model import numbers, phrases
from tracker.model.base import UserError, fold
from tracker.model.distances import Units
from tracker.model.places import Gazetteer, LinkKind, Place
from tracker.rules.map.places import with_region

_LINKS = {
    "road": tr("Road from {start} to {end}"),
    "trail": tr("Trail from {start} to {end}"),
    "river": tr("River from {start} to {end}"),
    "sea": tr("Sea from {start} to {end}"),
}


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
            names = listed(map(with_region, found), last="or")
            raise UserError(tr("Several places have that name. Write {names}.", names=names))
        return found[0] if found else None


def _identity(line: GazetteerLine) -> Hashable:
    return (
        fold(with_region(line)) if isinstance(line, PlaceLine) else (frozenset((fold(line.a), fold(line.b))), line.kind)
    )


def _lines(gazetteer: Gazetteer) -> list[GazetteerLine]:
    names = {place.id: with_region(place) for place in gazetteer.places}
    return [
        *(PlaceLine(place.name, (place.east, place.north), phrases.shown(place.region)) for place in gazetteer.places),
        *(LinkLine(names[link.a], names[link.b], link.kind, link.miles, link.hampered) for link in gazetteer.links),
    ]


def _facts(line: GazetteerLine) -> tuple[object, ...]:
    """What two lines about the same thing can disagree on: east and north, or miles and going."""
    return (line.position or (None, None)) if isinstance(line, PlaceLine) else (line.miles, line.hampered)


def _describe(line: GazetteerLine, units: Units) -> str:
    if isinstance(line, LinkLine):
        facts = [_LINKS[line.kind].format(start=line.a, end=line.b), units.long(line.miles, 2)]
        return " · ".join([*facts, SHOWN["hampered"]] if line.hampered else facts)
    if not line.position:
        return tr("{place} with no position", place=line.name)
    east, north = (numbers.show(miles, 1) for miles in line.position)
    return tr("{place} at {east} east, {north} north", place=line.name, east=east, north=north)


def compare(reading: Reading[GazetteerLine], gazetteer: Gazetteer, units: Units) -> None:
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
                message = (
                    tr("This disagrees with {line}, which has: {entry}.")
                    if distance
                    else tr("This disagrees with {line}, which has: {entry}. Namesakes need a Region each.")
                )
                record.fault(differ[0], message.format(line=place, entry=_describe(earlier, units)))
            else:
                repeats.append(record.place)
        elif record.present and _facts(line) not in (_facts(known[identity]), (None, None)):
            changes.append(f"{_describe(known[identity], units)} ({record.place})")
    if repeats:
        reading.notes.append(tr("Skipped {lines}, the same as an earlier line.", lines=listed(repeats)))
    if changes:
        reading.notes.append(
            tr("The spreadsheet differs from the gazetteer, which has: {entries}.", entries=listed(changes))
        )
