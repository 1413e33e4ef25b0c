"""Places, or the links between them, from a spreadsheet."""

import dataclasses
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from tracker.importing import cells, gazetteer_words, mileage_chart, near_names, placing, tables
from tracker.importing.fields import SheetField
from tracker.importing.gazetteer_lines import GazetteerLine, LinkLine, PlaceFinder, PlaceLine, compare
from tracker.importing.gazetteer_words import DISTANCES, FIELDS, LINK_FIELDS, LINK_KINDS, PLACE_FIELDS, SHOWN
from tracker.importing.reading import AS_FOUND, Choices, Reading, Record, SuggestedFix, label, listed, long_text, one_of
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.base import UserError, fold
from tracker.model.campaign import Campaign
from tracker.model.distances import Units
from tracker.model.places import Gazetteer, Link, LinkKind, Place
from tracker.rules.map.gazetteer import change
from tracker.rules.map.places import with_region
from tracker.rules.transaction import Transaction

_USUAL_KIND: LinkKind = "road"
# Columns that a table of links may have as well as one of places.
_NO_SIDE = tr(
    "This looks like a chart of distances with no names down its side. "
    "Put a place’s name at the start of each row, and leave the corner above them empty."
)
_EITHER = (None, "region", "notes")
_PLACES = tables.TableWording(
    tr("Skipped {lines}, which cannot be places."), tr("There are no places under the headings.")
)
_LINKS = tables.TableWording(
    tr("Skipped {lines}, which cannot be links."), tr("There are no links under the headings.")
)


def _place(record: Record[GazetteerLine], decimal_points: bool) -> PlaceLine:
    name = record.read("place", label, "", tr("A place needs a name."))
    region, notes = record.read("region", label, ""), record.read("notes", long_text, "")
    if not any(cells.text(record.cell(key)) for key in ("east", "north")):
        record.defaults |= {"east", "north"}
        record.shown |= dict.fromkeys(("east", "north"), tr_context("a place with no position", "to be placed"))
        return PlaceLine(name, None, region, notes)
    coordinate = partial(gazetteer_words.coordinate, decimal_points)
    east, north = (
        record.read(key, coordinate, 0.0, tr("A position needs East and North.")) for key in ("east", "north")
    )
    return PlaceLine(name, (east, north), region, notes)


def _as_known(record: Record[GazetteerLine], line: PlaceLine, finder: PlaceFinder) -> PlaceLine:
    """If only one of the line and a known place of that name has a region, take the line to be that place."""
    if with_region(line) in finder and line.region:
        return line
    try:
        place = finder.find(line.name)
    except UserError as error:
        if not line.region:
            record.fault("place", str(error))
        return line
    return line._replace(name=place.name, region=place.region) if place and not (place.region and line.region) else line


def _end(finder: PlaceFinder, cell: str) -> str | None:
    name = label(cell)
    place = finder.find(name) if name else None
    return with_region(place) if place else name


def _link(
    record: Record[GazetteerLine], finder: PlaceFinder, column_units: dict[str, str], decimal_points: bool, units: Units
) -> LinkLine:
    """`column_units` has the unit of each column of distances, by its key. The preview shows them in `units`."""
    a, b = (
        record.read(key, partial(_end, finder), "", tr("A link needs a place at each end.")) for key in ("from", "to")
    )
    if a and fold(a) == fold(b):
        record.fault("to", tr("A link must join two different places."))
    keys = [key for key in column_units if key in record.columns]
    if kind := next((kind for kind in LINK_KINDS if kind in keys), None):
        record.shown["kind"] = SHOWN[kind]
    else:
        kind = record.read("kind", partial(one_of, gazetteer_words.KINDS), _USUAL_KIND, show=SHOWN.__getitem__)
    going = record.read("going", partial(one_of, gazetteer_words.GOING), "standard", show=SHOWN.__getitem__)
    downstream = record.read("downstream", partial(_end, finder), "") if kind == "river" else ""
    if downstream and fold(downstream) not in (fold(a), fold(b)):
        record.fault("downstream", tr("A river’s lower end must be one of its two places."))
    distances: list[Fraction] = []
    for key in [key for key in keys if cells.text(record.cell(key))] or keys[:1]:
        parse = partial(gazetteer_words.miles, column_units[key], decimal_points)
        if miles := record.read(key, parse, numbers.ZERO, tr("A link needs a distance.")):
            record.shown[key] = units.long(miles, 2)
            distances.append(miles)
            # One figure is usually the other one converted and rounded.
            if abs(miles - distances[0]) > 1 + distances[0] / 50:
                message = tr("That is {distance}, but the line also says {number}.")
                record.fault(key, message.format(distance=record.shown[key], number=units.number(distances[0], 2)))
    return LinkLine(a, b, kind, distances[0] if distances else numbers.ZERO, going == "hampered", downstream)


def _one_for_each_kind(record: Record[GazetteerLine]) -> Iterator[Record[GazetteerLine]]:
    """Split a line with columns such as Road and River into one record for each distance that it gives."""
    kinds = [kind for kind in LINK_KINDS if kind in record.columns]
    others = {key: number for key, number in record.columns.items() if key not in kinds}
    for kind in [kind for kind in kinds if cells.text(record.cell(kind)) not in ("", "0")] or kinds[:1]:
        columns = others | {kind: record.columns[kind]}
        yield dataclasses.replace(record, columns=columns, shown={}, defaults=set(), problems=dict(record.problems))


def _table(
    spreadsheet: Spreadsheet, fields: tuple[SheetField, ...], choices: Choices, wording: tables.TableWording
) -> Reading[GazetteerLine]:
    keys = {field.key for field in fields}
    mapping = {number: key if key in keys else None for number, key in choices.mapping.items()}
    reading: Reading[GazetteerLine] = tables.begin(spreadsheet, fields, choices._replace(mapping=mapping), wording)
    reading.fields = FIELDS
    return reading


def _chart(spreadsheet: Spreadsheet, choices: Choices) -> Reading[GazetteerLine] | None:
    grids = [grid for grid in spreadsheet.grids if grid.tab == choices.tab] or spreadsheet.grids
    if choices.mapping or not (chart := mileage_chart.find(grids)):
        return None
    stated, kind = gazetteer_words.unit_in(chart.titles), mileage_chart.kind_of(chart)
    unit = stated or "miles"
    fields = [field for field in LINK_FIELDS if field.key in ("from", "to", "kind", unit)]
    found = ((each.origin, {"from": each.a, "to": each.b, "kind": kind, unit: each.distance}) for each in chart.entries)
    reading: Reading[GazetteerLine] = tables.assemble(spreadsheet, chart.tab, fields, found, choices)
    reading.fields = FIELDS
    if chart.ignored:
        ignored = listed(chart.ignored)
        reading.notes.append(tr("Ignored what is along the top but not down the side: {headings}.", headings=ignored))
    if chart.totals:
        reading.notes.append(_LINKS.skipped.format(lines=listed(chart.totals)))
    if not stated:
        reading.notes.append(tr("Took the chart as miles. For kilometres, write km in its corner."))
    return reading


def _begin(spreadsheet: Spreadsheet, choices: Choices) -> Reading[GazetteerLine]:
    """Read it as links or as places, whichever recognises more columns, unless it is a mileage chart."""
    places = _table(spreadsheet, PLACE_FIELDS, choices, _PLACES)
    links = _table(spreadsheet, LINK_FIELDS, choices, _LINKS)
    table = max(places, links, key=lambda each: sum(column.key not in _EITHER for column in each.columns))
    headed = table.has("east", "north") or (table.has("to") and table.has(*DISTANCES, *LINK_KINDS))
    if headed:
        return table
    if chart := _chart(spreadsheet, choices):
        return chart
    if not table.has("place", "from", "to") and any(map(mileage_chart.lacks_side, spreadsheet.grids_of(table.tab))):
        raise UserError(_NO_SIDE)
    return table


def _read_places(reading: Reading[GazetteerLine], finder: PlaceFinder) -> None:
    reading.require("place", *(["east", "north"] if reading.has("east", "north") else []))
    typed = [cells.trim(record.cell(key)) for record in reading.records for key in ("east", "north")]
    decimal_points = bool(reading.tab) or gazetteer_words.shows_decimal_points(typed)
    lines = [_place(record, decimal_points) for record in reading.records]
    regions = Counter(name for name, _ in {(fold(line.name), fold(line.region)) for line in lines})
    for record, line in zip(reading.records, lines, strict=True):
        if regions[fold(line.name)] == 1:
            line = _as_known(record, line, finder)
        record.item = None if record.problems or reading.faults else line


def _read_links(reading: Reading[GazetteerLine], finder: PlaceFinder, units: Units) -> None:
    reading.require("from", "to", *([] if reading.has(*DISTANCES, *LINK_KINDS) else ["miles"]))
    column_units = {key: key for key in DISTANCES}
    if reading.has(*DISTANCES):
        # Beside a column of distances, one headed Road or River holds names.
        reading.columns = [each._replace(key=None) if each.key in LINK_KINDS else each for each in reading.columns]
    elif by_kind := {column.key: column for column in reading.columns if column.key and column.key in LINK_KINDS}:
        stated = {key: gazetteer_words.unit_in([column.heading]) for key, column in by_kind.items()}
        column_units = {key: unit or "miles" for key, unit in stated.items()}
        reading.records = [each for record in reading.records for each in _one_for_each_kind(record)]
        if assumed := [str(by_kind[key]) for key, unit in stated.items() if not unit]:
            note = tr("Took {columns} as miles. For kilometres, add km to the heading.", columns=listed(assumed))
            reading.notes.append(note)
    for record in reading.records:
        line = _link(record, finder, column_units, bool(reading.tab), units)
        record.item = None if record.problems or reading.faults else line


def _drop_indirect(reading: Reading[GazetteerLine]) -> None:
    """A chart gives the distance between every two places, and a link for each would bypass the towns between."""
    links = [(record.number, record.item) for record in reading.records if isinstance(record.item, LinkLine)]
    verdicts = mileage_chart.indirect([(fold(link.a), fold(link.b), float(link.miles)) for _, link in links])
    dropped = {number: link for (number, link), verdict in zip(links, verdicts, strict=True) if verdict}
    if dropped:
        reading.records = [record for record in reading.records if record.number not in dropped]
        names = listed(f"{link.a}–{link.b}" for link in dropped.values())
        reading.notes.append(tr("Made no link where the way goes through other places: {links}.", links=names))


def _note_defaults(reading: Reading[GazetteerLine]) -> None:
    def note(records: list[Record[GazetteerLine]], if_all: str, otherwise: str) -> None:
        if records:
            lines = listed(record.place for record in records)
            reading.notes.append(if_all if len(records) == len(reading.records) else otherwise.format(lines=lines))

    roads = [record for record in reading.records if "kind" in record.defaults]
    note(roads, tr("Took every line as a road."), tr("Took {lines} as a road."))
    # A place that is present keeps its position.
    unplaced = [record for record in reading.records if "east" in record.defaults and not record.present]
    note(unplaced, tr("Took every line with a schematic position."), tr("Took {lines} with a schematic position."))


def _note_new_names(reading: Reading[GazetteerLine], gazetteer: Gazetteer, finder: PlaceFinder) -> None:
    mentions: dict[str, list[tuple[int, int]]] = {}
    for record in reading.records:
        for key in ("place", "from", "to"):
            if record.item and record.given(key) and record.shown[key] not in finder:
                mentions.setdefault(record.shown[key], []).append((record.number, record.columns[key]))
    for name, meant in near_names.closest(mentions, (place.name for place in gazetteer.places)).items():
        question = tr("“{name}” would be a new place. Did you mean {place}?", name=name, place=meant)
        reading.suggestions.append(SuggestedFix(question, meant, tuple(mentions[name])))
    if mentions and reading.has("from"):
        names = listed({fold(name): name for name in mentions}.values())
        reading.notes.append(tr("New places, to be put near their neighbours: {places}.", places=names))


def read(spreadsheet: Spreadsheet, campaign: Campaign, choices: Choices = AS_FOUND) -> Reading[GazetteerLine]:
    """A record is `present` if the gazetteer has it."""
    reading, finder = _begin(spreadsheet, choices), PlaceFinder(campaign.gazetteer)
    if reading.has(*(field.key for field in LINK_FIELDS)):
        _read_links(reading, finder, campaign.units)
    else:
        _read_places(reading, finder)
        if campaign.units.metric and reading.has("east", "north"):
            reading.notes.append(tr("Took East and North as miles."))
    compare(reading, campaign.gazetteer, campaign.units)
    if not reading.tabular:
        _drop_indirect(reading)
    _note_defaults(reading)
    _note_new_names(reading, campaign.gazetteer, finder)
    return reading


def bring_in(tx: Transaction, reading: Reading[GazetteerLine], update: bool = False) -> None:
    """Add what is new. What the gazetteer has already is left alone or, with `update`, takes the new values."""
    gazetteer = tx.campaign.gazetteer
    places = {fold(with_region(place)): place for place in gazetteer.places}
    links = {link.key: link for link in gazetteer.links}
    offset = tx.new_id("place") - len(places)
    loose: set[int] = set()

    def named(name: str, region: str = "") -> Place:
        new = Place(offset + len(places), name, region=region, private=True)
        if (place := places.setdefault(fold(with_region(new)), new)) is new:
            loose.add(new.id)
        return place

    for line, record in reading.accepted():
        if isinstance(line, LinkLine):
            a, b = named(line.a).id, named(line.b).id
            lower = named(line.downstream).id if line.downstream else 0
            link = Link(a, b, line.kind, line.miles, line.hampered, downstream=lower)
            old = links.setdefault(link.key, link)
            if update:
                hampered = link.hampered if record.given("going") else old.hampered
                links[link.key] = replace(
                    old, miles=link.miles, hampered=hampered, downstream=lower or old.downstream, estimate=False
                )
        elif (place := named(line.name, line.region)) and (update or place.id in loose):
            east, north = line.position or (place.east, place.north)
            places[fold(with_region(line))] = replace(place, east=east, north=north, notes=line.notes or place.notes)
            if line.position:
                loose.discard(place.id)
    if len(places) > limits.PLACES or len(links) > limits.LINKS:
        message = tr("The gazetteer holds at most {places} places and {links} links.")
        raise UserError(message.format(places=numbers.grouped(limits.PLACES), links=numbers.grouped(limits.LINKS)))
    placed = placing.spread(places.values(), links.values(), loose)
    merged = replace(gazetteer, places=placed, links=tuple(links.values()))
    if merged != gazetteer:
        # The credit under the map would claim the imported figures for someone who never gave them.
        change(tx, places=merged.places, links=merged.links, credit="")
