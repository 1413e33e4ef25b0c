"""The headings of a spreadsheet of places or links, and what its cells mean."""

import re
from collections.abc import Iterable
from fractions import Fraction

from tracker.importing import cells
from tracker.importing.fields import SheetField
from tracker.language import tr, tr_context
from tracker.model import limits, numbers
from tracker.model.base import UserError
from tracker.model.distances import KILOMETRES, KM_PER_MILE, MILES
from tracker.model.places import LinkKind

# Each kind of link, with its other names in a Kind cell or in the heading of a column of distances.
LINK_KINDS: dict[LinkKind, str] = {
    "road": "land,droga,trakt,route",
    "trail": "path,track,szlak,ścieżka,sentier,piste",
    "river": "canal,rzeka,rivière,fleuve",
    "sea": "ocean,morze,mer",
}
_KIND_HEADINGS = ("{kind} {unit}", "by {kind} {unit}", "{unit} by {kind}", "{kind} distance {unit}", "{unit} {kind}")
_KIND_LABELS = {
    "road": tr("Distance by road"),
    "trail": tr("Distance by trail"),
    "river": tr("Distance by river"),
    "sea": tr("Distance by sea"),
}
# How the preview shows the words of KINDS and GOING.
SHOWN = {
    "road": tr_context("kind of link", "road"),
    "trail": tr_context("kind of link", "trail"),
    "river": tr_context("kind of link", "river"),
    "sea": tr_context("kind of link", "sea"),
    "standard": tr_context("going", "standard"),
    "hampered": tr_context("going", "hampered"),
}


def _kind_field(kind: LinkKind) -> SheetField:
    forms = (
        heading.format(kind=word, unit=unit)
        for heading in _KIND_HEADINGS
        for word in (kind, *LINK_KINDS[kind].split(","))
        for unit in ("", "distance", "miles", "mi", "km")
    )
    return SheetField(kind, _KIND_LABELS[kind], ",".join(forms))


PLACE_FIELDS = (
    SheetField(
        "place",
        tr_context("column of places or links", "Place"),
        "Place,Name,Town,City,Settlement,Location",
        "Miejsce,Miejscowość,Nazwa",
        "Lieu,Nom,Ville",
    ),
    SheetField("east", tr_context("column of places or links", "East"), "East,East (miles),X", "Wschód,X", "Est,X"),
    SheetField(
        "north", tr_context("column of places or links", "North"), "North,North (miles),Y", "Północ,Y", "Nord,Y"
    ),
    SheetField(
        "region",
        tr_context("column of places or links", "Region"),
        "Region,Province",
        "Region,Prowincja",
        "Région,Province",
    ),
    SheetField("notes", tr("Notes"), "Notes,Description", "Notatki,Opis", "Notes,Description"),
)
LINK_FIELDS = (
    SheetField("from", tr_context("column of places or links", "From"), "From,Start,Origin", "Z,Od,Skąd", "De,Départ"),
    SheetField("to", tr_context("column of places or links", "To"), "To,End,Destination", "Do,Dokąd", "À,Vers,Arrivée"),
    SheetField("kind", tr_context("column of places or links", "Kind"), "Kind,Type", "Rodzaj,Typ", "Type,Voie"),
    SheetField(
        "miles",
        MILES.heading,
        "Miles,Mi,Distance (miles),Distance (mi),Distance in miles",
        "Mile,Odległość (mile)",
        "Milles",
    ),
    SheetField(
        "km",
        KILOMETRES.heading,
        "Km,Kilometres,Kilometers,Distance (km),Distance in km",
        "Km,Kilometry,Odległość (km)",
        "Km,Kilomètres,Kilomètre",
    ),
    SheetField("distance", tr("Distance with its unit"), "Distance,Length", "Odległość,Dystans", "Distance"),
    SheetField("going", tr_context("column of places or links", "Going"), "Going", "Teren", "Allure"),
    SheetField(
        "downstream",
        tr_context("column of places or links", "Downstream"),
        "Downstream,Lower end",
        "W dół rzeki",
        "Aval",
    ),
    *map(_kind_field, LINK_KINDS),
)
FIELDS = PLACE_FIELDS + LINK_FIELDS
DISTANCES = ("miles", "km", "distance")
KINDS = cells.lookup(LINK_KINDS)
GOING = cells.lookup({"standard": "normal,zwykły,normale", "hampered": "utrudniony,trudny,difficile"})

_MILES_IN = {"miles": Fraction(1), "km": 1 / KM_PER_MILE}
_UNITS = cells.lookup(
    {"miles": "mi,mile,mil,mila,mille,milles", "km": "kilometre,kilometres,kilometers,kilometry,kilometrów"}
)
_WITH_UNIT = re.compile(r"(.*[0-9])\s*([^\W\d]+)\.?")
_GROUPED = re.compile(r"([-+−]?[0-9]{1,3})(?:\s(?=[0-9]{3}\b)|,(?=[0-9]{3}\.)|\.(?=[0-9]{3},))")
_POINT_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2}\.[0-9]{3}")
_POINTED = re.compile(r"[-+−]?[0-9]+\.[0-9]+")
_WORD = re.compile(r"[^\W\d_]+")


def unit_in(texts: Iterable[str]) -> str:
    """The unit that headings or titles name, if they do."""
    keys = (cells.key(word) for text in texts for word in _WORD.findall(text))
    return next((_UNITS[key] for key in keys if key in _UNITS), "")


def shows_decimal_points(texts: list[str]) -> bool:
    """Whether a number such as 12.5, with no decimal comma anywhere, settles what the point in 1.305 is."""
    certain = any(_POINTED.fullmatch(text) and not _POINT_THOUSANDS.fullmatch(text) for text in texts)
    return certain and not any("," in text for text in texts)


def _number(text: str, what: str, decimal_points: bool) -> Fraction:
    text = text.lstrip("'")
    if _POINT_THOUSANDS.fullmatch(text) and not decimal_points:
        whole = text.replace(".", "")
        raise UserError(
            tr("That could be {whole} or a decimal. Write {whole} or {decimal}.", whole=whole, decimal=f"{text}0")
        )
    return numbers.parse(_GROUPED.sub(r"\1", text, count=1), what, -(10**12), 10**12)


def coordinate(decimal_points: bool, cell: str) -> float | None:
    if cells.is_none(cell):
        return None
    if abs(position := _number(cells.trim(cell), tr("A position"), decimal_points)) > limits.MILES:
        message = tr(
            "A position can be at most {limit} miles from the middle of the map, and this is {number}. "
            "If these are metres or pixels, convert them to miles."
        )
        raise UserError(
            message.format(limit=numbers.grouped(limits.MILES), number=numbers.grouped(abs(round(position))))
        )
    return float(position)


def miles(unit: str, decimal_points: bool, cell: str) -> Fraction | None:
    if cells.is_none(cell):
        return None
    text = cells.trim(cell)
    if (match := _WITH_UNIT.fullmatch(text)) and cells.key(match[2]) in _UNITS:
        text, unit = match[1], _UNITS[cells.key(match[2])]
    if not 0 < (distance := _number(text, tr("A distance"), decimal_points)) <= limits.MILES:
        raise UserError(tr("A distance must be above 0 and at most {limit}.", limit=numbers.grouped(limits.MILES)))
    if unit not in _MILES_IN:
        raise UserError(tr("Is that miles or kilometres? Head the distances Miles or Km."))
    return distance * _MILES_IN[unit]
