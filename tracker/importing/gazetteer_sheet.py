"""Places, or the links between them, from a spreadsheet."""

import dataclasses
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tracker.importing import cells, gazetteer_words, mileage_chart, near_names, placing, tables
from tracker.importing.fields import Field
from tracker.importing.gazetteer_lines import Line, LinkLine, PlaceLine, compare
from tracker.importing.gazetteer_words import DISTANCES, FIELDS, LINK_FIELDS, LINK_KINDS, PLACE_FIELDS
from tracker.importing.reading import AS_FOUND, Choices, Reading, Record, Suggestion, label, listed, one_of
from tracker.importing.spreadsheet import Spreadsheet
from tracker.model import limits, numbers
from tracker.model.base import UserError, fold, free_id
from tracker.model.campaign import Campaign
from tracker.model.places import Gazetteer, Link, LinkKind, Place
from tracker.rules.transaction import Transaction

_USUAL_KIND: LinkKind = "road"


def _place(record: Record[Line], decimal_points: bool) -> PlaceLine:
    name = record.read("place", label, "", "A place needs a name.")
    if not any(cells.text(record.cell(key)) for key in ("east", "north")):
        record.defaults |= {"east", "north"}
        record.shown |= {"east": "to be placed", "north": "to be placed"}
        return PlaceLine(name, None)
    coordinate = partial(gazetteer_words.coordinate, decimal_points)
    east, north = (record.read(key, coordinate, 0.0, "A position needs East and North.") for key in ("east", "north"))
    return PlaceLine(name, (east, north))


def _link(record: Record[Line], units: dict[str, str], decimal_points: bool) -> LinkLine:
    """`units` has the unit of each column of distances, by its key."""
    a, b = (record.read(key, label, "", "A link needs a place at each end.") for key in ("from", "to"))
    if a and fold(a) == fold(b):
        record.fault("to", "A link must join two different places.")
    keys = [key for key in units if key in record.columns]
    if kind := next((kind for kind in LINK_KINDS if kind in keys), None):
        record.shown["kind"] = kind
    else:
        kind = record.read("kind", partial(one_of, gazetteer_words.KINDS), _USUAL_KIND)
    hampered = record.read("going", partial(one_of, gazetteer_words.GOING), "standard") == "hampered"
    distances: list[Fraction] = []
    for key in [key for key in keys if cells.text(record.cell(key))] or keys[:1]:
        parse = partial(gazetteer_words.miles, units[key], decimal_points)
        if miles := record.read(key, parse, numbers.ZERO, "A link needs a distance."):
            record.shown[key] = numbers.count(miles, "mile")
            distances.append(miles)
            # One figure is usually the other one converted and rounded.
            if abs(miles - distances[0]) > 1 + distances[0] / 50:
                record.fault(key, f"That is {record.shown[key]}, but the line also says {numbers.show(distances[0])}.")
    return LinkLine(a, b, kind, distances[0] if distances else numbers.ZERO, hampered)


def _one_for_each_kind(record: Record[Line]) -> Iterator[Record[Line]]:
    """A line with distances by several kinds of link, side by side, is a record for each that it has."""
    kinds = [kind for kind in LINK_KINDS if kind in record.columns]
    others = {key: number for key, number in record.columns.items() if key not in kinds}
    for kind in [kind for kind in kinds if cells.text(record.cell(kind)) not in ("", "0")] or kinds[:1]:
        columns = others | {kind: record.columns[kind]}
        yield dataclasses.replace(record, columns=columns, shown={}, defaults=set(), problems=dict(record.problems))


def _table(spreadsheet: Spreadsheet, fields: tuple[Field, ...], choices: Choices, things: str) -> Reading[Line]:
    keys = {field.key for field in fields}
    mapping = {number: key if key in keys else None for number, key in choices.mapping.items()}
    reading: Reading[Line] = tables.begin(spreadsheet, fields, choices._replace(mapping=mapping), things)
    reading.fields = FIELDS
    return reading


def _chart(spreadsheet: Spreadsheet, choices: Choices) -> Reading[Line] | None:
    grids = [grid for grid in spreadsheet.grids if grid.tab == choices.tab] or spreadsheet.grids
    if choices.mapping or not (chart := mileage_chart.find(grids)):
        return None
    stated, kind = gazetteer_words.unit_in(chart.titles), mileage_chart.kind_of(chart)
    unit = stated or "miles"
    fields = [field for field in LINK_FIELDS if field.key in ("from", "to", "kind", unit)]
    found = ((each.origin, {"from": each.a, "to": each.b, "kind": kind, unit: each.distance}) for each in chart.entries)
    reading: Reading[Line] = tables.assemble(spreadsheet, chart.tab, fields, found, choices)
    reading.fields = FIELDS
    if chart.ignored:
        reading.notes.append(f"Ignored what is along the top but not down the side: {listed(chart.ignored)}.")
    if not stated:
        reading.notes.append("Took the chart as miles. For kilometres, write km in its corner.")
    return reading


def _begin(spreadsheet: Spreadsheet, choices: Choices) -> Reading[Line]:
    """Links or places, whichever more columns speak for, unless it is a mileage chart."""
    places = _table(spreadsheet, PLACE_FIELDS, choices, "places")
    links = _table(spreadsheet, LINK_FIELDS, choices, "links")
    table = max(places, links, key=lambda each: sum(bool(column.key) for column in each.columns))
    headed = table.has("east", "north") or (table.has("to") and table.has(*DISTANCES, *LINK_KINDS))
    return table if headed else _chart(spreadsheet, choices) or table


def _read_places(reading: Reading[Line]) -> None:
    reading.require("place", *(["east", "north"] if reading.has("east", "north") else []))
    typed = [cells.trim(record.cell(key)) for record in reading.records for key in ("east", "north")]
    decimal_points = bool(reading.tab) or gazetteer_words.shows_decimal_points(typed)
    for record in reading.records:
        line = _place(record, decimal_points)
        record.item = None if record.problems or reading.faults else line


def _read_links(reading: Reading[Line]) -> None:
    reading.require("from", "to", *([] if reading.has(*DISTANCES, *LINK_KINDS) else ["miles"]))
    units = {key: key for key in DISTANCES}
    if reading.has(*DISTANCES):
        # Beside a column of distances, one headed Road or River holds names.
        reading.columns = [each._replace(key=None) if each.key in LINK_KINDS else each for each in reading.columns]
    elif by_kind := {column.key: column for column in reading.columns if column.key and column.key in LINK_KINDS}:
        stated = {key: gazetteer_words.unit_in([column.heading]) for key, column in by_kind.items()}
        units = {key: unit or "miles" for key, unit in stated.items()}
        reading.records = [each for record in reading.records for each in _one_for_each_kind(record)]
        if assumed := [str(by_kind[key]) for key, unit in stated.items() if not unit]:
            reading.notes.append(f"Took {listed(assumed)} as miles. For kilometres, add km to the heading.")
    for record in reading.records:
        line = _link(record, units, bool(reading.tab))
        record.item = None if record.problems or reading.faults else line


def _drop_indirect(reading: Reading[Line]) -> None:
    """A chart gives the distance between every two places, and a link for each would bypass the towns between."""
    links = [(record.number, record.item) for record in reading.records if isinstance(record.item, LinkLine)]
    verdicts = mileage_chart.indirect([(fold(link.a), fold(link.b), float(link.miles)) for _, link in links])
    dropped = {number: link for (number, link), verdict in zip(links, verdicts, strict=True) if verdict}
    if dropped:
        reading.records = [record for record in reading.records if record.number not in dropped]
        names = listed(f"{link.a}–{link.b}" for link in dropped.values())
        reading.notes.append(f"Made no link where the way goes through other places: {names}.")


def _note_defaults(reading: Reading[Line]) -> None:
    def lines(records: list[Record[Line]]) -> str:
        return "every line" if len(records) == len(reading.records) else listed(record.place for record in records)

    if roads := [record for record in reading.records if "kind" in record.defaults]:
        reading.notes.append(f"Took {lines(roads)} as a road.")
    # A place that is present keeps its position.
    if unplaced := [record for record in reading.records if "east" in record.defaults and not record.present]:
        reading.notes.append(f"Took {lines(unplaced)} with a schematic position.")


def _note_new_names(reading: Reading[Line], gazetteer: Gazetteer) -> None:
    known = {fold(place.name): place.name for place in gazetteer.places}
    mentions: dict[str, list[tuple[int, int]]] = {}
    for record in reading.records:
        for key in ("place", "from", "to"):
            if record.item and record.given(key) and fold(record.shown[key]) not in known:
                mentions.setdefault(record.shown[key], []).append((record.number, record.columns[key]))
    for name, meant in near_names.closest(mentions, known.values()).items():
        question = f"“{name}” would be a new place. Did you mean {meant}?"
        reading.suggestions.append(Suggestion(question, meant, tuple(mentions[name])))
    if mentions and reading.has("from"):
        names = listed({fold(name): name for name in mentions}.values())
        reading.notes.append(f"New places, to be put near their neighbours: {names}.")


def read(spreadsheet: Spreadsheet, campaign: Campaign, choices: Choices = AS_FOUND) -> Reading[Line]:
    """A record is `present` if the gazetteer has it."""
    reading = _begin(spreadsheet, choices)
    if reading.has(*(field.key for field in LINK_FIELDS)):
        _read_links(reading)
    else:
        _read_places(reading)
    compare(reading, campaign.gazetteer)
    if not reading.tabular:
        _drop_indirect(reading)
    _note_defaults(reading)
    _note_new_names(reading, campaign.gazetteer)
    return reading


def bring_in(tx: Transaction, reading: Reading[Line], update: bool = False) -> None:
    """Add what is new. What the gazetteer has already is left alone or, with `update`, takes the new values."""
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

    for line, record in reading.accepted():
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
    merged = replace(gazetteer, places=placed, links=tuple(links.values()))
    if merged != gazetteer:
        # The credit under the map would claim the imported figures for someone who never gave them.
        tx.set(gazetteer=replace(merged, credit=""))
