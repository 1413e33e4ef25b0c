"""Places, or the links between them, from a spreadsheet."""

import re
from collections.abc import Hashable
from fractions import Fraction
from functools import partial
from typing import NamedTuple, cast

from msgspec.structs import replace

from tracker.importing import cells, placing
from tracker.importing.headings import Field
from tracker.importing.reading import AS_FOUND, Choices, Reading, Record, begin, label, listed, one_of
from tracker.importing.spreadsheet import Spreadsheet
from tracker.model import limits, numbers
from tracker.model.base import UserError, fold, free_id
from tracker.model.campaign import Campaign
from tracker.model.places import Gazetteer, Link, LinkKind, Place
from tracker.rules.transaction import Transaction

PLACE_FIELDS = (
    Field("place", "Place", "Place,Name,Town,Location", "Miejsce,Miejscowość,Nazwa", "Lieu,Nom,Ville"),
    Field("east", "East", "East,East (miles),X", "Wschód,X", "Est,X"),
    Field("north", "North", "North,North (miles),Y", "Północ,Y", "Nord,Y"),
)
LINK_FIELDS = (
    Field("from", "From", "From,Start,Origin", "Z,Od,Skąd", "De,Départ"),
    Field("to", "To", "To,End,Destination", "Do,Dokąd", "À,Vers,Arrivée"),
    Field("kind", "Kind", "Kind,Type", "Rodzaj,Typ", "Type,Voie"),
    Field(
        "miles", "Miles", "Miles,Mi,Distance (miles),Distance (mi),Distance in miles", "Mile,Odległość (mile)", "Milles"
    ),
    Field(
        "km", "Kilometres", "Km,Kilometres,Kilometers,Distance (km),Distance in km", "Km,Kilometry,Odległość (km)", "Km"
    ),
    Field("distance", "Distance with its unit", "Distance,Length", "Odległość,Dystans", "Distance"),
    Field("going", "Going", "Going", "Teren", "Allure"),
)
FIELDS = PLACE_FIELDS + LINK_FIELDS

_KINDS = cells.lookup(
    {"road": "droga,trakt,route", "trail": "path,track,szlak,ścieżka,sentier,piste", "river": "rzeka,rivière,fleuve"}
)
_GOING = cells.lookup({"standard": "normal,zwykły,normale", "hampered": "utrudniony,trudny,difficile"})
_MILES_IN = {"miles": Fraction(1), "km": 1 / Fraction("1.609344")}
_UNITS = cells.lookup({"miles": "mi,mile,mil,milles", "km": "kilometres,kilometers"})
_WITH_UNIT = re.compile(r"(.*[0-9])\s*([^\W\d]+)\.?")
_GROUPED = re.compile(r"([-+−]?[0-9]{1,3})(?:\s(?=[0-9]{3}\b)|,(?=[0-9]{3}\.)|\.(?=[0-9]{3},))")
_POINT_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")


class PlaceLine(NamedTuple):
    name: str
    position: tuple[float, float] | None


class LinkLine(NamedTuple):
    a: str
    b: str
    kind: LinkKind
    miles: Fraction
    hampered: bool


Line = PlaceLine | LinkLine


def _number(text: str, what: str, low: int) -> Fraction:
    return numbers.parse(_GROUPED.sub(r"\1", text.lstrip("'"), count=1), what, low, limits.MILES, above=not low)


def _coordinate(cell: str) -> float | None:
    return None if cells.is_none(cell) else float(_number(cells.trim(cell), "A position", -limits.MILES))


def _miles(unit: str, from_workbook: bool, cell: str) -> Fraction | None:
    if cells.is_none(cell):
        return None
    text = cells.trim(cell)
    if (match := _WITH_UNIT.fullmatch(text[:40])) and cells.key(match[2]) in _UNITS:
        text, unit = match[1], _UNITS[cells.key(match[2])]
    if _POINT_THOUSANDS.fullmatch(text) and not from_workbook:
        raise UserError(
            f"That could be {text.replace('.', '')} or a decimal. Write {text.replace('.', '')} or {text}0."
        )
    distance = _number(text, "A distance", 0)
    if unit not in _MILES_IN:
        raise UserError("Is that miles or kilometres? Head the distances Miles or Km.")
    return distance * _MILES_IN[unit]


def _place(record: Record[Line]) -> PlaceLine:
    name = record.read("place", label, "", "A place needs a name.")
    if not any(cells.text(record.cell(key)) for key in ("east", "north")):
        record.defaults |= {"east", "north"}
        record.shown |= {"east": "to be placed", "north": "to be placed"}
        return PlaceLine(name, None)
    east, north = (record.read(key, _coordinate, 0.0, "A position needs East and North.") for key in ("east", "north"))
    return PlaceLine(name, (east, north))


def _link(record: Record[Line], from_workbook: bool) -> LinkLine:
    a, b = (record.read(key, label, "", "A link needs a place at each end.") for key in ("from", "to"))
    if a and fold(a) == fold(b):
        record.fault("to", "A link must join two different places.")
    kind = cast(LinkKind, record.read("kind", partial(one_of, _KINDS), "road"))
    hampered = record.read("going", partial(one_of, _GOING), "standard") == "hampered"
    keys = [key for key in ("miles", "km", "distance") if key in record.columns]
    distances: list[Fraction] = []
    for key in [key for key in keys if cells.text(record.cell(key))] or keys[:1]:
        if miles := record.read(key, partial(_miles, key, from_workbook), numbers.ZERO, "A link needs a distance."):
            record.shown[key] = numbers.count(miles, "mile")
            distances.append(miles)
            # One figure is usually the other one converted and rounded.
            if abs(miles - distances[0]) > 1 + distances[0] / 50:
                record.fault(key, f"That is {record.shown[key]}, but the line also says {numbers.show(distances[0])}.")
    return LinkLine(a, b, kind, distances[0] if distances else numbers.ZERO, hampered)


def _identity(line: Line) -> Hashable:
    return fold(line.name) if isinstance(line, PlaceLine) else (frozenset((fold(line.a), fold(line.b))), line.kind)


def _lines(gazetteer: Gazetteer) -> list[Line]:
    names = {place.id: place.name for place in gazetteer.places}
    return [
        *(PlaceLine(place.name, (place.east, place.north)) for place in gazetteer.places),
        *(LinkLine(names[link.a], names[link.b], link.kind, link.miles, link.hampered) for link in gazetteer.links),
    ]


def _facts(line: Line) -> tuple[object, ...]:
    """What two lines about the same thing can disagree on: east and north, or miles and going."""
    return (line.position or (None, None)) if isinstance(line, PlaceLine) else (line.miles, line.hampered)


def _describe(line: Line) -> str:
    if isinstance(line, LinkLine):
        going = ", hampered" * line.hampered
        return f"the {line.kind} from {line.a} to {line.b} as {numbers.count(line.miles, 'mile')}{going}"
    if not line.position:
        return f"{line.name} with no position"
    return f"{line.name} at {line.position[0]:g} east, {line.position[1]:g} north"


def _compare(reading: Reading[Line], gazetteer: Gazetteer) -> None:
    """Report the lines that repeat an earlier one or the gazetteer."""
    known = {_identity(line): line for line in _lines(gazetteer)}
    first: dict[Hashable, tuple[str, Line]] = {}
    repeats, changes = [], []
    for record in reading.records:
        if not (line := record.item):
            continue
        identity = _identity(line)
        place, earlier = first.setdefault(identity, (record.place, line))
        record.present = identity in known
        if earlier is not line:
            record.item = None
            distance = next((key for key in ("miles", "km", "distance") if record.given(key)), "")
            keys = (distance, "going") if distance else ("east", "north")
            if differ := [key for key, a, b in zip(keys, _facts(line), _facts(earlier), strict=True) if a != b]:
                record.fault(differ[0], f"This disagrees with {place}, which has {_describe(earlier)}.")
            else:
                repeats.append(record.place)
        elif record.present and _facts(line) not in (_facts(known[identity]), (None, None)):
            changes.append(f"{_describe(known[identity])} ({record.place})")
    if repeats:
        reading.notes.append(f"Skipped {listed(repeats)}, the same as an earlier line.")
    if changes:
        reading.notes.append(f"The sheet differs from the gazetteer, which has {listed(changes)}.")


def _begin(sheet: Spreadsheet, fields: tuple[Field, ...], choices: Choices, things: str) -> Reading[Line]:
    keys = {field.key for field in fields}
    mapping = {number: key if key in keys else None for number, key in choices.mapping.items()}
    reading: Reading[Line] = begin(sheet, fields, choices._replace(mapping=mapping), things)
    reading.fields = FIELDS
    return reading


def read(sheet: Spreadsheet, campaign: Campaign, choices: Choices = AS_FOUND) -> Reading[Line]:
    """Links or places, whichever more columns speak for. A record is `present` if the gazetteer has it."""
    as_places, as_links = _begin(sheet, PLACE_FIELDS, choices, "places"), _begin(sheet, LINK_FIELDS, choices, "links")
    reading = max(as_places, as_links, key=lambda each: sum(bool(column.key) for column in each.columns))
    if links := reading is as_links:
        reading.require("from", "to", *([] if reading.has("km", "distance") else ["miles"]))
    else:
        reading.require("place", *(["east", "north"] if reading.has("east", "north") else []))
    for record in reading.records:
        line = _link(record, bool(reading.tab)) if links else _place(record)
        record.item = None if record.problems or reading.faults else line
    _compare(reading, campaign.gazetteer)
    for key, words in (("kind", "as a road"), ("east", "with a schematic position")):
        # A place that is present keeps its position.
        if taken := [each.place for each in reading.records if key in each.defaults and (links or not each.present)]:
            reading.notes.append(
                f"Took {'every line' if len(taken) == len(reading.records) else listed(taken)} {words}."
            )
    known = {fold(place.name) for place in campaign.gazetteer.places}
    ends = {
        fold(name): name for record in reading.records if isinstance(record.item, LinkLine) for name in record.item[:2]
    }
    if new := [name for folded, name in ends.items() if folded not in known]:
        reading.notes.append(f"New places, to be put near their neighbours: {listed(new)}.")
    return reading


def bring_in(tx: Transaction, reading: Reading[Line], update: bool = False) -> None:
    """Add what is new. What the gazetteer has already is left alone or, with `update`, takes the sheet's values."""
    gazetteer = tx.campaign.gazetteer
    places = {fold(place.name): place for place in gazetteer.places}
    links = {link.key: link for link in gazetteer.links}
    offset = free_id(gazetteer.places) - len(places)
    loose: set[int] = set()

    def named(name: str) -> Place:
        if fold(name) not in places:
            loose.add(offset + len(places))
            places[fold(name)] = Place(offset + len(places), name)
        return places[fold(name)]

    # With no problems, only a repeated line has no item.
    for line, record in zip(reading.items(), (record for record in reading.records if record.item), strict=True):
        if isinstance(line, LinkLine):
            link = Link(named(line.a).id, named(line.b).id, line.kind, line.miles, line.hampered)
            old = links.setdefault(link.key, link)
            if update:
                hampered = link.hampered if record.given("going") else old.hampered
                links[link.key] = replace(old, miles=link.miles, hampered=hampered)
        elif (place := named(line.name)) and line.position and (update or place.id in loose):
            places[fold(line.name)] = replace(place, east=line.position[0], north=line.position[1])
            loose.discard(place.id)
    if len(places) > limits.PLACES or len(links) > limits.LINKS:
        raise UserError(f"The gazetteer holds at most {limits.PLACES:,} places and {limits.LINKS:,} links.")
    placed = placing.spread(places.values(), links.values(), loose)
    tx.set(gazetteer=replace(gazetteer, places=placed, links=tuple(links.values())))
