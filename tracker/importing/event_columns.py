"""The columns of a table of events. Only the name and When are needed."""

from functools import partial

from msgspec.structs import replace

from tracker.importing import cells, english_when, translated
from tracker.importing.fields import SheetField
from tracker.importing.reading import Record, label, one_of
from tracker.language import tr, tr_context
from tracker.model import limits, numbers, phrases
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.model.events import Event, Repeat
from tracker.rules import calendar
from tracker.text.calendar.prepared import REPEAT_CHOICES
from tracker.text.figures import listed

FIELDS = (
    SheetField(
        "name", tr("Event"), "Name,Event,Scene,Step,Title,What", "Nazwa,Wydarzenie", "Nom,Événement"
    ),  # not shown
    SheetField("when", tr("When"), "When,Date,Due,Time", "Kiedy,Data", "Quand,Date"),  # not shown
    SheetField("notes", tr("Notes"), "Notes,Note,Description,Details", "Notatki,Uwagi,Opis", "Notes"),  # not shown
    SheetField("shared", tr("Share with the players"), "Shared,Share", "Udostępnione", "Partagé"),  # not shown
    SheetField("deadline", tr("Deadline"), "Deadline", "Termin", "Échéance"),  # not shown
    SheetField("place", tr("Place to reach"), "Place to reach", "Miejsce docelowe", "Lieu à atteindre"),  # not shown
    SheetField(
        "repeat",
        tr_context("how often an event comes", "Repeats"),
        "Repeats,Repeat",
        "Powtarzanie",  # not shown
        "Répétition",  # not shown
    ),
    SheetField("every", tr("Days between"), "Days between", "Co ile dni", "Intervalle en jours"),  # not shown
    SheetField("days", tr("Days it lasts"), "Days it lasts,Lasts", "Czas trwania", "Durée"),  # not shown
    SheetField("disease", tr("Exposes to"), "Exposes to,Disease", "Choroba", "Maladie"),  # not shown
    SheetField("difficulty", tr("Difficulty"), "Difficulty", "Trudność", "Difficulté"),  # not shown
)
_YES_OR_NO = cells.lookup({"yes": "y, true, x, 1, tak, oui", "no": "n, false, 0, nie, non"})  # not shown


def _ticked(record: Record[object], key: str, default: bool) -> bool:
    return record.read(key, partial(one_of, _YES_OR_NO), "yes" if default else "no") == "yes"  # not shown


def _whole(record: Record[object], key: str, default: int, least: int, most: int) -> int:
    name = next(field.label for field in FIELDS if field.key == key)
    plain = translated.difficulty if key == "difficulty" else numbers.typed_days
    return record.read(key, lambda cell: numbers.parse_whole(plain(cells.text(cell)), name, least, most), default)


def _repeat(cell: str) -> Repeat | None:
    try:
        return one_of(translated.repeats(), cell)
    except UserError:
        choices = listed(REPEAT_CHOICES.values(), len(REPEAT_CHOICES), "or")
        raise UserError(tr("Write {choices}.", choices=choices)) from None


def _place(campaign: Campaign, event: Event) -> str:
    return english_when.place(campaign, event.point.place) if event.deadline and event.point else ""


def read(campaign: Campaign, record: Record[object], event: Event) -> tuple[Event, str]:
    """The event with what the optional columns say, and the place that a deadline is to reach."""
    diseases = {0: "", **{disease.id: disease.label for disease in campaign.rules.diseases}}

    def disease(cell: str) -> int:
        return translated.disease(campaign, cells.text(cell)).id

    place = record.read("place", label, _place(campaign, event))
    event = replace(
        event,
        private=not _ticked(record, "shared", not event.private),
        deadline=_ticked(record, "deadline", event.deadline or bool(place)),
        repeat=record.read("repeat", _repeat, event.repeat, show=REPEAT_CHOICES.__getitem__),
        every=_whole(record, "every", event.every, 1, limits.DAYS),
        days=_whole(record, "days", event.days, 1, calendar.YEAR),
        disease=record.read("disease", disease, event.disease, show=diseases.__getitem__),
        difficulty=_whole(record, "difficulty", event.difficulty, -limits.SCORE, limits.SCORE),
    )
    # The preview of a plain plot is not crowded with the defaults of columns that it lacks.
    for field in FIELDS[3:]:
        if field.key not in record.columns:
            record.shown.pop(field.key, None)
    return event, place


def write(campaign: Campaign, event: Event) -> dict[str, str]:
    """The optional cells, which are empty where the event has the default."""
    return {
        "shared": "" if event.private else "yes",
        "deadline": "yes" if event.deadline else "",
        "place": _place(campaign, event),
        "repeat": "" if event.repeat == "once" else event.repeat,
        "every": str(event.every) if event.repeat == "days" else "",
        "days": str(event.days) if event.days > 1 else "",
        "disease": next(
            (phrases.english(each.name) for each in campaign.rules.diseases if each.id == event.disease), ""
        ),
        "difficulty": str(event.difficulty or ""),
    }
