"""What the import dialog can bring in: characters, places and links, or events."""

from collections.abc import Callable
from typing import Generic, Literal, NamedTuple, TypeVar

from tracker.importing import (
    event_columns,
    event_sheet,
    gazetteer_sheet,
    gazetteer_words,
    party_sheet,
    party_words,
    roles,
)
from tracker.importing.fields import SheetField
from tracker.importing.party_sheet import Role
from tracker.importing.reading import Choices, Reading
from tracker.importing.spreadsheet import Spreadsheet
from tracker.language import tr
from tracker.model.campaign import Campaign
from tracker.rules.transaction import Transaction
from tracker.ui.importing.wording import CHARACTERS, EVENTS, LINKS, PLACES, Wording

Item = TypeVar("Item")


class Subject(NamedTuple, Generic[Item]):
    """`needs` tells the GM what to paste. `usual_role` is what characters become unless the GM chooses."""

    code: Literal["party", "gazetteer", "events"]
    title: str
    needs: str
    fields: tuple[SheetField, ...]
    wording: Callable[[Reading[Item]], Wording]
    read: Callable[[Spreadsheet, Campaign, Choices], Reading[Item]]
    bring_in: Callable[[Transaction, Reading[Item], bool, Role | None, int], None]
    usual_role: Callable[[Reading[Item], Campaign], Role | None] = lambda _reading, _campaign: None


PARTY = Subject(
    "party",
    tr("Import characters"),
    tr(
        "Stat blocks copied from a PDF or a forum work too. Only the name and the Main Profile are needed, "
        "in English, Polish, French, German or Spanish."
    ),
    party_words.FIELDS,
    lambda _: CHARACTERS,
    party_sheet.read,
    party_sheet.bring_in,
    lambda reading, campaign: None if roles.are_for_the_party(reading, campaign) else "person",
)
GAZETTEER = Subject(
    "gazetteer",
    tr("Import places and links"),
    tr(
        "Links need From, To, and Miles or Km, or else a mileage chart. Places need Place, and may have East and North."
    ),
    gazetteer_words.FIELDS,
    lambda reading: LINKS if reading.has("from", "to") else PLACES,
    gazetteer_sheet.read,
    lambda tx, reading, update, _role, _place: gazetteer_sheet.bring_in(tx, reading, update),
)
PLOT = Subject(
    "events",
    tr("Paste a plot"),
    tr(
        "Plain text works too, with no headings. Write a line for each event, in any order: its name, when it is due "
        "and any notes, as in “Trial; 3 days after Murder; The judge has been paid”."
    ),
    event_columns.FIELDS,
    lambda _: EVENTS,
    event_sheet.read,
    lambda tx, reading, update, _role, _place: event_sheet.bring_in(tx, reading, update),
)
